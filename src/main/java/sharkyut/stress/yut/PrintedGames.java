package sharkyut.stress.yut;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games on the lines of one form: those with a number before the pieces, after them, or with none. */
final class PrintedGames {
    /**
     * One printed game.
     *
     * @param pieces those chosen, counted from 0
     * @param base the number of the first piece as it was printed, 0 or 1
     * @param beside the number printed beside the pieces, or 0
     * @param total by the rules, or less than 0 if a move is illegal
     */
    record Game(long line, String text, List<Integer> pieces, int base, int beside, int total) {
        boolean isLegal() {
            return total >= 0;
        }
    }

    long count;
    long legal;
    private final Optional<Integer> given;
    private final int answer;
    private long rightlyTotalled;
    private int lastBeside;
    private boolean rises = true;
    private @Nullable Game firstIllegal;
    private @Nullable Game firstMistotalled;
    private @Nullable Game highest;

    /** Takes the answer that the program gave, if it is known, and the right one. */
    PrintedGames(Optional<Integer> given, int answer) {
        this.given = given;
        this.answer = answer;
    }

    void add(Game game) {
        count++;
        rises &= game.beside > lastBeside;
        lastBeside = game.beside;
        legal += game.isLegal() ? 1 : 0;
        rightlyTotalled += game.total == game.beside ? 1 : 0;
        firstIllegal = firstIllegal == null && !game.isLegal() ? game : firstIllegal;
        firstMistotalled =
                firstMistotalled == null && game.isLegal() && game.total != game.beside ? game : firstMistotalled;
        highest = highest == null || game.total > highest.total ? game : highest;
    }

    /**
     * The number beside the pieces is their total if the last is the program's answer, if they rise to within half of
     * the right answer, or if they are right more often than a counter would be by chance.
     */
    boolean hasTotals() {
        return given.equals(Optional.of(lastBeside))
                || (rises && 2 * Math.abs(lastBeside - answer) <= answer)
                || (rightlyTotalled > 0 && 20 * rightlyTotalled >= legal);
    }

    Stream<Game> wrong() {
        return Stream.of(firstIllegal, hasTotals() ? firstMistotalled : null).flatMap(Stream::ofNullable);
    }

    Stream<Game> highest() {
        return Stream.ofNullable(highest);
    }
}
