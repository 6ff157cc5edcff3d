package sharkyut.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sharkyut.reference.SharkReference;
import sharkyut.reference.SharkReference.Fish;

/** A program that prints the reference's boards in some style, with other lines of numbers among them. */
final class BoardPrinter {
    final StringBuilder text = new StringBuilder();
    final List<Integer> boardLines = new ArrayList<>();
    final Random random;
    final int style;
    final int empty;
    final boolean directions;
    final int fishBase;
    final int directionBase;
    final boolean showsEaten;
    final boolean eachFish;
    int line = 1;
    int corrupt = -1;

    BoardPrinter(long seed) {
        random = new Random(seed * 7919);
        style = random.nextInt(5);
        fishBase = random.nextInt(4) == 0 ? 0 : 1;
        empty = List.of(-1, 99, fishBase - 1).get(random.nextInt(3));
        directions = random.nextBoolean();
        directionBase = random.nextInt(2);
        showsEaten = random.nextBoolean();
        eachFish = random.nextBoolean();
    }

    void play(SharkReference meal) {
        List<Fish[][]> boards = meal.history();
        (eachFish ? boards : boards.subList(boards.size() - 1, boards.size())).forEach(board -> print(board, meal));
        List<SharkReference> next = new ArrayList<>(meal.nextMeals());
        Collections.shuffle(next, random);
        next.forEach(this::play);
    }

    void print(Fish[][] board, SharkReference meal) {
        for (int i = random.nextInt(3) * random.nextInt(4); i > 0; i--) {
            add(List.of(
                            "",
                            "score " + meal.total(),
                            "(1, 2)",
                            random.nextInt(4) + " " + random.nextInt(4) + " "
                                    + meal.eaten().direction() + " " + meal.total(),
                            "fish " + (1 + random.nextInt(16)) + " dir " + random.nextInt(8) + " at "
                                    + random.nextInt(4) + "," + random.nextInt(4))
                    .get(random.nextInt(5)));
        }
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < 16; cell++) {
            boolean shark = cell == 4 * meal.row() + meal.column();
            cells.add(cell(shark && showsEaten ? meal.eaten() : board[cell / 4][cell % 4], shark));
        }
        if (boardLines.size() == corrupt) { // a swap done by halves
            List<Integer> living = IntStream.range(0, 16)
                    .filter(cell -> board[cell / 4][cell % 4] != null)
                    .boxed()
                    .toList();
            cells.set(living.get(random.nextInt(3)), cells.get(living.get(3 + random.nextInt(3))));
        }
        boardLines.add(line);
        List<String> rows = IntStream.range(0, 4)
                .mapToObj(row -> cells.subList(4 * row, 4 * row + 4))
                .map(row -> style % 2 == 0 ? String.join(" ", row) : row.toString())
                .toList();
        (style == 3 ? List.of(rows.toString()) : rows).forEach(this::add);
    }

    String cell(Fish fish, boolean shark) {
        if (fish == null && style == 4) {
            return shark ? "S" : ".";
        }
        String number = String.valueOf(fish == null ? empty : fish.number() - 1 + fishBase);
        int direction = fish == null ? random.nextInt(9) : fish.direction() - 1 + directionBase;
        return !directions ? number : style == 0 ? number + " " + direction : "(" + number + ", " + direction + ")";
    }

    void add(String more) {
        text.append(more).append(style == 2 ? "\r\n" : "\n");
        line++;
    }
}
