package sharkyut.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded inputs that owe nothing to the code under test. */
public final class Inputs {
    private Inputs() {}

    public static int[] rolls(Random random) {
        return random.ints(10, 1, 6).toArray();
    }

    public static int[] board(Random random) {
        List<Integer> fish =
                new ArrayList<>(IntStream.rangeClosed(1, 16).boxed().toList());
        Collections.shuffle(fish, random);
        return IntStream.range(0, 32)
                .map(i -> i % 2 == 0 ? fish.get(i / 2) : 1 + random.nextInt(8))
                .toArray();
    }

    /** A board whose first fish faces inwards, after so many tries to lengthen its game by a small change. */
    public static int[] deepBoard(Random random, int tries) {
        int[] board = board(random);
        board[1] = 5 + random.nextInt(3);
        for (int i = 0, depth = 0; i < tries; i++) {
            int[] changed = turnOneFish(board, random);
            int changedDepth = depth(changed);
            if (changedDepth >= depth) {
                board = changed;
                depth = changedDepth;
            }
        }
        return board;
    }

    public static int[] turnOneFish(int[] board, Random random) {
        int[] changed = board.clone();
        changed[3 + 2 * random.nextInt(15)] = 1 + random.nextInt(8);
        return changed;
    }

    /** The number of meals in the longest game. */
    public static int depth(int[] board) {
        return depth(SharkReference.firstMeal(board));
    }

    private static int depth(SharkReference meal) {
        int deepest = 0;
        for (SharkReference next : meal.nextMeals()) {
            deepest = Math.max(deepest, depth(next));
        }
        return deepest + 1;
    }

    public static int[] parse(String numbers) {
        return List.of(numbers.strip().split("\\s+")).stream()
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
