package sharkyut.stress.shark.watch;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.shark.game.Sea.CELLS;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.shark.game.SharkText;
import sharkyut.stress.shark.boards.Contrast;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Position;
import sharkyut.stress.shark.boards.Round;
import sharkyut.stress.shark.watch.Difference.Stage;

/**
 * Tells the cause of a watched program's first difference. A step goes wrong either because something that it reads was
 * wrong already, or by what it writes. The stage is that of the step that made the wrong value, or {@code undo} if the
 * value is left over from another branch. Whatever fits neither is not blamed.
 */
record Causes(Timeline board, List<Trait> traits) {
    /** Explains a fish's move that should follow a frame, and does not. The frame shown has what the program did. */
    Optional<Difference> ofMove(Position meant, int frame, int shown) {
        Optional<Difference> earlier = ofEntries(meant.fish(), meant.previous(), frame);
        if (earlier.isPresent() || (directions().findAny().isEmpty() && followsABranch(meant, frame))) {
            return earlier;
        }
        return Optional.of(ofMoveAlone(meant, frame, shown));
    }

    private Stream<Trait> directions() {
        return traits.stream().filter(trait -> trait.kind() == Trait.Kind.DIRECTION);
    }

    /** Whether another branch was played before this frame. If so, a wrong direction may be left over from it. */
    private boolean followsABranch(Position position, int frame) {
        List<Round> line = position.round().line().toList();
        return IntStream.range(0, frame)
                .mapToObj(board::positions)
                .anyMatch(alike -> !alike.isEmpty() && alike.stream().noneMatch(other -> line.contains(other.round())));
    }

    /** The fish is to blame, unless it keeps out of a cell that the shark has left and that still bears its mark. */
    private Difference ofMoveAlone(Position meant, int frame, int shown) {
        int target = meant.move().to();
        if (board.layout(shown).fish(target) == meant.fish()) {
            return ofBoard(meant, frame, shown);
        }
        if (bearsSharksMark(target, meant, frame)) {
            String why = say("watch.old-cell", SharkText.place(target), mark(frame, target));
            return difference(Stage.SHARK, meant, 0, 0, rightUntil(meant, why));
        }
        int next = Math.min(Math.max(shown, frame + 1), board.frames().size() - 1);
        if (!hasMoved(meant.fish(), frame, next)) {
            return difference(Stage.FISH, meant, 0, 0, rightUntil(meant, say("watch.stays", meant.fish())));
        }
        String text = rightUntil(meant, say("watch.next-board"))
                + contrast(meant, next).text();
        return difference(Stage.FISH, meant, 0, board.line(next), text);
    }

    /** Whether a cell that the shark has left still holds the same mark as the shark's own. 0 is no mark. */
    private boolean bearsSharksMark(int cell, Position now, int frame) {
        int mark = mark(frame, cell);
        boolean isMark = mark != 0 && mark != Column.MISSING && mark == mark(frame, now.shark());
        return isMark && now.round().line().anyMatch(earlier -> earlier.meal.cell() == cell);
    }

    private Contrast contrast(Position meant, int shown) {
        return new Contrast(board.layout(meant), board.layout(shown), meant.shark());
    }

    private boolean hasMoved(int fish, int frame, int later) {
        return !board.layout(frame).cellsOf(fish).equals(board.layout(later).cellsOf(fish));
    }

    private int mark(int frame, int cell) {
        return board.column().at(board.end(frame), board.way().index(board.column(), cell));
    }

    /** Explains a frame from which the fish move on, and which should be this meal's board but is not. */
    Optional<Difference> ofMeal(Position meant, int frame) {
        int real = board.lastReal(frame);
        if (board.positions(real).contains(meant.previous())) {
            boolean isNear = real < frame && board.layout(frame).isNear(board.layout(meant));
            return isNear ? Optional.of(ofBoard(meant, real, frame)) : Optional.empty();
        }
        return ofLeftOver(meant, real, frame);
    }

    /** Looks for a fish that is still where an earlier branch put it, which shows a missing undo. */
    private Optional<Difference> ofLeftOver(Position meant, int real, int frame) {
        Layout before = board.layout(meant.previous());
        Layout now = board.layout(frame);
        for (int then = real;
                then >= 0 && !board.positions(then).contains(meant.previous());
                then = board.lastReal(then - 1)) {
            for (int fish = 1; fish <= CELLS; fish++) {
                if (fish != meant.fish()
                        && !hasMoved(fish, then, frame)
                        && !before.cellsOf(fish).equals(now.cellsOf(fish))) {
                    Message complaint = message("watch.left", fish, before.place(fish), now.place(fish));
                    return Optional.of(ofUndo(meant.previous(), fish, writerOfPlace(fish, then), frame, complaint));
                }
            }
        }
        return Optional.empty();
    }

    /** The line that put a fish where it is in a real frame, or took it off the board. */
    private int writerOfPlace(int fish, int real) {
        int before = board.lastReal(real - 1);
        if (before < 0 || !hasMoved(fish, before, real)) {
            return before < 0 ? 0 : writerOfPlace(fish, before);
        }
        List<Integer> cells = board.layout(real).cellsOf(fish);
        boolean isOneStep = board.layout(real).isNear(board.layout(before));
        return isOneStep
                ? board.writer(
                        before, real, (cells.isEmpty() ? board.layout(before).cellsOf(fish) : cells).get(0))
                : 0;
    }

    /** Explains a meal that is out of reach or never tried. The cause may be a wrong direction of the last prey. */
    Optional<Difference> ofChoice(Position meal) {
        Position last = meal.previous().round().start();
        int frame = Math.max(0, board.find(last, 0));
        int before = board.lastReal(frame - 1);
        String text = Columns.wrap(say("watch.until-shark", board.column().name(), last.round().depth, meal.choice()))
                + "\n" + SharkText.grid(meal.previous().sea(), last.round().meal, false);
        Optional<Difference> own =
                Optional.of(new Difference(Stage.SHARK, 0, 0, meal.round().depth, meal.fish(), text));
        if (last.round().depth > 1 && before >= 0 && board.positions(before).contains(last.previous())) {
            return ofEntries(last.fish(), last.previous(), before).or(() -> own);
        }
        return own.filter(difference -> !followsABranch(last, frame)
                || directions().anyMatch(trait -> trait.isRight(last, frame, last.fish())));
    }

    /** Goes back through the game to where one of a fish's entries, such as its direction, first went wrong. */
    private Optional<Difference> ofEntries(int fish, Position last, int lastFrame) {
        for (Trait trait : traits) {
            Position wrong = last;
            int frame = lastFrame;
            while (!trait.isRight(wrong, frame, fish)
                    && !wrong.equals(board.match().first.start())) {
                Position before = board.find(wrong, 0) < frame ? wrong : wrong.previous();
                int earlier = board.find(before, 0);
                if (earlier < 0) {
                    break;
                }
                if (trait.isRight(before, earlier, fish)) {
                    return ofEntry(trait, fish, wrong, frame, before, earlier);
                }
                wrong = before;
                frame = earlier;
            }
        }
        return Optional.empty();
    }

    private Optional<Difference> ofEntry(
            Trait trait, int fish, Position wrong, int frame, Position right, int earlier) {
        int value = trait.value(wrong, frame, fish);
        Message complaint = trait.complaint(wrong, fish, value);
        int line = trait.writer(fish, value, earlier, frame);
        if (right.isEnd() && board.lastReal(frame - 1) > earlier) {
            return Optional.of(ofUndo(right, fish, line, frame, complaint));
        }
        String text = Columns.wrap(say("watch.entry-after", wrong.previous().moment(), wrong.event(), complaint));
        return wrong.step() == 0
                ? Optional.empty()
                : Optional.of(difference(Stage.FISH, wrong, line, board.line(frame), text));
    }

    /** Explains a wrong board. A clean swap with the wrong cell comes of a wrong direction, so no line is blamed. */
    private Difference ofBoard(Position meant, int frame, int shown) {
        Contrast contrast = contrast(meant, shown);
        boolean isSwap = meant.step() > 0 && board.layout(shown).isOneSwapFrom(board.layout(frame));
        int line = isSwap ? 0 : board.writer(frame, shown, contrast.right().differences(contrast.wrong()));
        return difference(
                meant.step() == 0 ? Stage.SHARK : Stage.FISH,
                meant,
                line,
                board.line(shown),
                rightUntil(meant, "") + contrast.text());
    }

    private Difference ofUndo(Position before, int fish, int line, int frame, Message complaint) {
        int meal = before.round().depth;
        String text = Columns.wrap(say("watch.undo", meal, complaint, message("shark.search.undo")));
        return new Difference(Stage.UNDO, line, board.line(frame), meal, fish, text);
    }

    private String rightUntil(Position meant, String then) {
        return Columns.wrap(
                (say("watch.until", board.column().name(), meant.previous().moment(), meant.event()) + " " + then)
                        .strip());
    }

    private Difference difference(Stage stage, Position step, int line, int shownAt, String text) {
        return new Difference(stage, line, shownAt, step.round().depth, step.fish(), text);
    }
}
