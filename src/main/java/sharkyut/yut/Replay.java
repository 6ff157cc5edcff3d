package sharkyut.yut;

import static sharkyut.yut.Track.FINISH;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sharkyut.yut.story.Turn;
import sharkyut.yut.story.Turn.Block;
import sharkyut.yut.story.YutStory;

/**
 * Plays out the best line. At each turn it moves the lowest-numbered piece after which the search can still reach the
 * answer, so the search itself records nothing, and tuning it cannot change the line.
 */
final class Replay {
    private final Search search = new Search();
    private final Pieces pieces = search.pieces();

    YutStory play(int[] rolls) {
        int answer = search.solve(rolls).answer();
        List<Turn> turns = new ArrayList<>();
        int total = 0;
        for (int turn = 0; turn < rolls.length; turn++) {
            int roll = rolls[turn];
            int piece = firstWorth(answer - total, turn, roll);
            List<String> path = path(pieces.square(piece), roll);
            List<Block> blocks = blocks(roll);
            int points = pieces.move(piece, roll);
            total += points;
            turns.add(new Turn(roll, piece + 1, path, points, total, squares(), blocks));
        }
        return new YutStory(turns);
    }

    private int firstWorth(int target, int turn, int roll) {
        for (int piece = 0; piece < Pieces.COUNT; piece++) {
            if (pieces.barred(piece, roll) == 0) {
                int worth =
                        pieces.move(piece, roll) + search.solveFrom(turn + 1).answer();
                pieces.undoMove();
                if (worth == target) {
                    return piece;
                }
            }
        }
        throw new IllegalStateException("no move reaches the answer");
    }

    private static List<String> path(int from, int roll) {
        return IntStream.rangeClosed(0, roll)
                .mapToObj(steps -> Track.name(steps == 0 ? from : Track.landing(from, steps)))
                .distinct()
                .toList();
    }

    private List<Block> blocks(int roll) {
        List<Block> blocks = new ArrayList<>();
        for (int piece = 0; piece < Pieces.COUNT; piece++) {
            int from = pieces.square(piece);
            int to = Track.landing(from, roll);
            int blocker = squares().indexOf(Track.name(to));
            if (to != FINISH && blocker >= 0) {
                blocks.add(new Block(piece + 1, Track.name(from), Track.name(to), blocker + 1));
            }
        }
        return blocks;
    }

    private List<String> squares() {
        return IntStream.range(0, Pieces.COUNT)
                .mapToObj(piece -> Track.name(pieces.square(piece)))
                .toList();
    }
}
