package sharkyut.stress.shark.watch;

import static sharkyut.output.Message.say;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.shark.game.Meal;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Match;
import sharkyut.stress.shark.boards.Position;
import sharkyut.stress.shark.boards.Round;
import sharkyut.stress.shark.watch.Difference.Stage;

/**
 * Finds where a watched program leaves the real game. A swap or a copy passes through boards that cannot occur, so a
 * frame counts only if the fish move on from it, or if the move that is due there is never made.
 */
record Departure(Timeline board, Match match, Causes causes) {
    /** A faulty swap is looked for within this many writes. More would take in the next fish's move. */
    private static final int WRITES_A_SWAP = 4;

    /** This many swaps in a row show play, and not a copy. Asking more would miss a late round, where few fish move. */
    private static final int SWAPS_OF_PLAY = 5;

    Optional<Difference> firstDifference(Optional<Integer> answer, boolean cutShort) {
        for (int frame = 0; frame < board.frames().size() - (cutShort ? WRITES_A_SWAP : 0); frame++) {
            if (breaksOff(frame) || (playsOn(frame, SWAPS_OF_PLAY) && board.lastReal(frame) >= 0)) {
                int wrong = frame;
                return Optional.of(ofFrame(frame).orElseGet(() -> ofUnknown(wrong)));
            }
        }
        if (cutShort || !match.holds(match.first.end())) {
            return Optional.empty();
        }
        return match.missedMeal()
                .map(missed -> ofMissedMeal(missed, answer))
                .orElseGet(() -> answer.flatMap(this::ofScore));
    }

    /**
     * Whether the move due after a frame is not made. It may look made by chance, so in a round that is never finished
     * any other swap counts. Right after a meal, though, a program may simply stop.
     */
    private boolean breaksOff(int frame) {
        List<Position> alike = board.positions(frame);
        boolean swapsWrongly =
                swapAfter(frame).stream().anyMatch(next -> board.positions(next).isEmpty());
        return !alike.isEmpty()
                && alike.stream().allMatch(position -> {
                    boolean isUnfinished = !match.holds(position.round().end());
                    return match.breaksOff(position)
                            ? position.step() > 0 || (isUnfinished && attempt(position.next(), frame) > frame)
                            : isUnfinished && swapsWrongly;
                });
    }

    private boolean playsOn(int frame, int swaps) {
        return swaps == 0
                || swapAfter(frame).stream()
                        .anyMatch(next -> board.positions(next).isEmpty() && playsOn(next, swaps - 1));
    }

    private OptionalInt swapAfter(int frame) {
        return board.from(frame + 1)
                .limit(WRITES_A_SWAP)
                .filter(next -> board.layout(next).isOneSwapFrom(board.layout(frame)))
                .findFirst();
    }

    /** The frame that shows what the program made of a move: a whole swap, or its writes to the two cells. */
    private int attempt(Position meant, int frame) {
        IntPredicate isInMove =
                cell -> cell == meant.move().from() || cell == meant.move().to();
        IntStream writes = board.from(frame)
                .takeWhile(next -> IntStream.of(board.layout(next).differences(board.layout(frame)))
                        .allMatch(isInMove));
        return swapAfter(frame).orElse(writes.limit(WRITES_A_SWAP).max().orElseThrow());
    }

    /** Explains a wrong board as a meal out of reach, the move that was due, or else the position most like it. */
    private Optional<Difference> ofFrame(int frame) {
        Round stray = strayPlayedFrom(frame).orElse(null);
        if (stray != null) {
            Round mistaken = match.mistakenFor(stray).orElse(null);
            return mistaken == null ? causes.ofChoice(stray.start()) : causes.ofMeal(mistaken.start(), frame);
        }
        int real = board.lastReal(frame);
        Layout wrong = board.layout(frame);
        List<Position> before = board.positions(Math.max(0, board.lastReal(real - 1)));
        Position meant = board.positions(real).stream()
                .filter(last -> last.step() > 0 && before.contains(last.previous()))
                .filter(last -> !match.holds(last.round().end()))
                .map(Position::next)
                .findFirst()
                .or(() -> match.moveDue(board.layout(real), wrong))
                .or(() -> match.mostLike(wrong, match.toCome().filter(position -> !match.holds(position))))
                .orElse(null);
        if (meant == null) {
            return Optional.empty();
        }
        if (meant.step() > 0 && board.positions(real).contains(meant.previous())) {
            return Optional.of(causes.ofMove(meant, real, attempt(meant, real)));
        }
        return real < frame && meant.round().depth > 1
                ? causes.ofMeal(meant.round().start(), frame)
                : Optional.empty();
    }

    /** Shows a wrong board that no step explains, beside the position that is most like it. */
    private Difference ofUnknown(int frame) {
        int shown = board.positions(frame).isEmpty() ? frame : swapAfter(frame).orElse(frame);
        Position alike = match.mostLike(board.layout(shown), match.toCome()).orElseThrow();
        String text = Columns.wrap(say("watch.impossible", board.column().name(), alike.moment()));
        return new Difference(Stage.UNKNOWN, 0, board.line(shown), 0, 0, text + board.contrast(alike, shown));
    }

    /** Finds a meal out of the shark's reach, if the board shows it at this frame, and then all the fishes' moves. */
    private Optional<Round> strayPlayedFrom(int frame) {
        List<Layout> played = board.from(frame + 1)
                .takeWhile(next -> board.positions(next).isEmpty())
                .mapToObj(board::layout)
                .toList();
        List<Layout> near = board.from(board.lastReal(frame))
                .takeWhile(next -> next <= frame + WRITES_A_SWAP)
                .mapToObj(board::layout)
                .toList();
        return match.strays()
                .filter(stray -> near.contains(board.layout(stray.start())))
                .filter(stray -> played.contains(board.layout(stray.end()))
                        && match.holds(stray.start().previous()))
                .findFirst();
    }

    /** Explains a meal that is never made. The shark is to blame only if the prey was there when it should be tried. */
    private Optional<Difference> ofMissedMeal(Round missed, Optional<Integer> answer) {
        Position before = missed.start().previous();
        Predicate<Position> isBelow = position -> position.round().line().anyMatch(before.round().next::contains);
        int last = board.from(0)
                .filter(frame -> board.positions(frame).stream().anyMatch(isBelow))
                .max()
                .orElse(-1);
        boolean isBack = last < 0 || board.find(before, last) >= 0;
        if (!isBack
                && board.from(last + 1)
                        .limit(1)
                        .anyMatch(next -> board.positions(next).isEmpty())) {
            return causes.ofMeal(missed.start(), last + 1);
        }
        // The answer must be too low. A last meal may leave no write, so there it must equal the best total seen.
        boolean explains = answer.filter(
                        given -> missed.next.isEmpty() ? given == match.reached() : given < missed.meal.best())
                .isPresent();
        boolean wasThere = isBack || board.layout(last).fish(missed.meal.cell()) != 0;
        return explains && wasThere && match.holds(before) ? causes.ofChoice(missed.start()) : Optional.empty();
    }

    /** A meal's own board can appear by chance while a board is put back, so each round must be seen to its end. */
    private Optional<Difference> ofScore(int answer) {
        Meal game = match.first.meal;
        String eaten = Position.fishOf(game.bestLine().stream());
        String text = Columns.wrap(say("watch.score", board.column().name(), eaten, game.best(), answer));
        boolean isWhole = match.first.tree().map(Round::end).allMatch(match::holds) && SharkWatch.isTelling(game);
        return isWhole ? Optional.of(new Difference(Stage.SCORE, 0, 0, 0, 0, text)) : Optional.empty();
    }
}
