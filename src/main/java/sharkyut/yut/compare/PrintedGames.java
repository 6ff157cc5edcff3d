package sharkyut.yut.compare;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games on the lines of one form: those with a number before the pieces, after them, or with none. */
final class PrintedGames {
    /**
     * The pieces count from 0 here, and from the base where they were printed.
     *
     * @param beside the number beside them, or 0
     * @param total by the rules, or less than 0 if a move is illegal
     */
    record Game(long line, List<Integer> pieces, int base, int beside, int total) {
        boolean isLegal() {
            return total >= 0;
        }
    }

    long count;
    long legal;
    private long rightlyTotalled;
    private @Nullable Game firstIllegal;
    private @Nullable Game firstMistotalled;
    private @Nullable Game highest;

    void add(Game game) {
        count++;
        legal += game.isLegal() ? 1 : 0;
        rightlyTotalled += game.total == game.beside ? 1 : 0;
        firstIllegal = firstIllegal == null && !game.isLegal() ? game : firstIllegal;
        firstMistotalled =
                firstMistotalled == null && game.isLegal() && game.total != game.beside ? game : firstMistotalled;

        highest = highest == null || game.total > highest.total ? game : highest;
    }

    /**
     * The number beside the pieces is their total only if it is so for some games, more often than a counter would be
     * by chance. A line that stands alone has only to be near it.
     */
    boolean hasTotals() {
        if (count == 1 && highest != null) {
            return !highest.isLegal() || Math.abs(highest.beside - highest.total) <= highest.total / 4;
        }
        return rightlyTotalled > 0 && 20 * rightlyTotalled >= legal;
    }

    Stream<Game> wrong() {
        return Stream.of(firstIllegal, hasTotals() ? firstMistotalled : null).flatMap(Stream::ofNullable);
    }

    Stream<Game> highest() {
        return Stream.ofNullable(highest);
    }
}
