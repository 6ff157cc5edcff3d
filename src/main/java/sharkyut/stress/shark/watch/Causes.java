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
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Position;
import sharkyut.stress.shark.boards.Round;
import sharkyut.stress.shark.watch.Difference.Stage;

/**
 * Tells the stage of a watched program's first difference. A step goes wrong either because something that it reads was
 * wrong already, or by what it writes. The stage is that of the step that was seen to make the wrong value, or
 * {@code undo} if the value was seen to be left over from another branch.
 */
record Causes(Timeline board, List<Trait> traits) {
    /**
     * Explains a fish's move that should follow a frame, and does not. With no directions to see, a wrong one may be
     * left over from another branch, so no stage is given after one.
     */
    Difference ofMove(Position meant, int frame, int attempt) {
        int next = Math.min(Math.max(attempt, frame + 1), board.frames().size() - 1);
        int target = meant.move().to();
        boolean arrives = board.layout(next).fish(target) == meant.fish();
        return ofEntries(meant.fish(), meant.previous(), frame).orElseGet(() -> {
            if (directions().findAny().isEmpty() && followsABranch(meant, frame)) {
                return ofBoard(Stage.UNKNOWN, meant, 0, next, "");
            }
            if (!arrives && board.bearsSharksMark(target, meant, frame)) {
                String mark = say("watch.old-cell", SharkText.place(target), board.value(frame, target));
                return ofBoard(Stage.SHARK, meant, 0, next, Columns.wrap(mark));
            }
            // A clean swap with the wrong cell comes of a wrong direction, so no line is blamed.
            boolean isWrite = arrives && !board.layout(next).isOneSwapFrom(board.layout(frame));
            return ofBoard(Stage.FISH, meant, isWrite ? writer(meant, frame, next) : 0, next, "");
        });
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

    private boolean hasMoved(int fish, int frame, int later) {
        return !board.layout(frame).cellsOf(fish).equals(board.layout(later).cellsOf(fish));
    }

    /** Explains a frame from which the fish move on, and which should be this meal's board but is not. */
    Optional<Difference> ofMeal(Position meant, int frame) {
        int real = board.lastReal(frame);
        if (!board.positions(real).contains(meant.previous())) {
            return ofLeftOver(meant, real, frame);
        }
        boolean isNear = real < frame && board.layout(frame).isNear(board.layout(meant));
        return isNear
                ? Optional.of(ofBoard(Stage.SHARK, meant, writer(meant, real, frame), frame, ""))
                : Optional.empty();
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
        int cell = (cells.isEmpty() ? board.layout(before).cellsOf(fish) : cells).get(0);
        return board.layout(real).isNear(board.layout(before)) ? board.writer(before, real, cell) : 0;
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
        var move = new Difference(Stage.FISH, line, board.line(frame), wrong.round().depth, wrong.fish(), text);
        return wrong.step() == 0 ? Optional.empty() : Optional.of(move);
    }

    /** The line that last wrote one of the cells in which a frame differs from the position that was meant. */
    private int writer(Position meant, int from, int shown) {
        return board.writer(from, shown, board.layout(meant).differences(board.layout(shown)));
    }

    /** Shows the board that the program held where this position was due. */
    private Difference ofBoard(Stage stage, Position meant, int line, int shown, String more) {
        String until =
                say("watch.until", board.column().name(), meant.previous().moment(), meant.event());
        String text = Columns.wrap(until + " " + say("watch.next-board")) + board.contrast(meant, shown) + more;
        return new Difference(stage, line, board.line(shown), meant.round().depth, meant.fish(), text);
    }

    private Difference ofUndo(Position before, int fish, int line, int frame, Message complaint) {
        int meal = before.round().depth;
        String text = Columns.wrap(say("watch.undo", meal, complaint, message("shark.search.undo")));
        return new Difference(Stage.UNDO, line, board.line(frame), meal, fish, text);
    }
}
