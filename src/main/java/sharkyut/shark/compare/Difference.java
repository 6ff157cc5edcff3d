package sharkyut.shark.compare;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Watch;
import sharkyut.puzzle.Watch.Stage;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.Sea;
import sharkyut.shark.story.SharkText;

/** Puts a watched program's first difference into words. A place is how a line of the source is named. */
record Difference(Timeline board, IntFunction<String> place) {
    Watch ofInput(Round first) {
        String text = Columns.wrap(say("watch.input", variable())) + contrast(first, 0, 0);
        return watch(Stage.INPUT, line(0), 0, 0, text);
    }

    /** After a branch, and with no directions to look at, a wrong move may be the fault of either. */
    Watch ofMove(Visit visit, int shown, Optional<Trait> directions, boolean certain) {
        Round round = visit.round();
        int step = visit.step() + 1;
        int frame = visit.lastFrame();
        int line = shown == frame ? 0 : line(firstWrong(frame, shown, round.layout(step, board.style())));
        String text = rightUntil(visit, step - 1)
                + (shown == frame ? Columns.wrap(say("watch.stops")) : contrast(round, step, shown));
        if (directions.isPresent()) {
            Trait trait = directions.get();
            int fish = round.move(step).fish();
            int index = trait.index(round.sea(step - 1), fish);
            int facing = trait.unpacked(trait.column().at(board.endOf(frame), index));
            List<Integer> fine = List.of(
                    trait.expected(round.sea(step - 1), fish), trait.expected(round.sea(step), fish), Column.MISSING);
            if (!fine.contains(facing) && trait.isRight(visit, step - 1, fish)) {
                text += Columns.wrap(trait.complaint(round.sea(step), fish, index, board.endOf(frame)));
                line = trait.lineThatSet(index, board.startOf(frame), board.endOf(frame));
            }
        }
        return certain
                ? watch(Stage.FISH, line, round.depth, round.move(step).fish(), text)
                : new Watch(null, variable(), Map.of(), text + Columns.wrap(say("watch.move-or-undo")));
    }

    /**
     * The first of these boards with a fish where it neither was nor should be. With none, the swap was left undone.
     */
    private int firstWrong(int right, int shown, Layout next) {
        return IntStream.rangeClosed(right + 1, shown)
                .filter(frame -> (board.layout(frame).differences(next)
                                & board.layout(frame).differences(board.layout(right)))
                        != 0)
                .findFirst()
                .orElse(shown);
    }

    /**
     * A move after which the board is right, and what the program keeps beside it is not. A swap that only carries a
     * wrong value along is not blamed.
     */
    Watch ofTrait(Visit visit, int step, Trait trait, int fish) {
        Sea sea = visit.round().sea(step);
        int index = trait.index(sea, fish);
        int frame = visit.frames().get(step);
        int time = board.startOf(frame);
        int until = trait.column()
                        .samples()
                        .subMap(time, true, board.endOf(frame), true)
                        .isEmpty()
                ? time
                : board.endOf(frame);
        int earlier = visit.frames().get(step - 1);
        int from = board.startOf(earlier);
        int oldIndex = trait.index(visit.round().sea(step - 1), fish);
        boolean carried = trait.column().at(board.endOf(earlier), oldIndex)
                == trait.column().at(until, index);
        int line = carried ? trait.lineThatSet(oldIndex, from, board.endOf(earlier)) : 0;
        if (line == 0) {
            line = trait.lineThatSet(index, from, until);
        }
        String text = rightUntil(visit, step - 1) + Columns.wrap(trait.complaint(sea, fish, index, until));
        return watch(
                Stage.FISH,
                line > 0 ? line : line(frame),
                visit.round().depth,
                visit.round().move(step).fish(),
                text);
    }

    Watch ofOldCell(Visit visit, Message what) {
        return watch(Stage.SHARK, 0, visit.round().depth, 0, rightUntil(visit, visit.step()) + Columns.wrap(what));
    }

    Watch ofMeal(Round round, int frame) {
        String text = Columns.wrap(say("watch.meal", variable(), round.depth, SharkText.describe(round.meal)))
                + contrast(round, 0, frame);
        return watch(Stage.SHARK, line(frame), round.depth, round.meal.fish(), text);
    }

    Watch ofStray(Round stray, int frame) {
        String text = Columns.wrap(say("watch.until-shark", variable(), stray.depth - 1) + " " + stray.trespass());
        boolean shows = board.style() == Layout.Style.CLEARS && stray.meal.fish() != 0;
        return watch(Stage.SHARK, shows ? line(frame) : 0, stray.depth, stray.meal.fish(), text + before(stray));
    }

    Watch ofMissedMeal(Round round) {
        Meal from = Objects.requireNonNull(round.parent).meal;
        String missed = say(
                "watch.missed",
                SharkText.place(from.cell()),
                SharkText.arrow(from.direction()),
                SharkText.place(round.meal.cell()),
                round.meal.fish(),
                round.meal.best());
        String text = Columns.wrap(say("watch.until-shark", variable(), round.depth - 1) + " " + missed);
        return watch(Stage.SHARK, 0, round.depth, round.meal.fish(), text + before(round));
    }

    Watch ofUndo(Round round, int frame) {
        String text = Columns.wrap(
                say("watch.undo", variable(), round.depth - 1) + " " + say("watch.undo-board", round.meal.fish()));
        return watch(
                Stage.UNDO,
                0,
                round.depth - 1,
                0,
                text + contrast(round, 0, frame) + Columns.wrap(say("shark.search.undo")));
    }

    Watch ofLeak(Round round, Message what) {
        String text = Columns.wrap(say("watch.undo", variable(), round.depth - 1) + " " + what);
        return watch(Stage.UNDO, 0, round.depth - 1, 0, text + Columns.wrap(say("shark.search.undo")));
    }

    Watch ofScore(Round first, int answer) {
        String sum = first.meal.bestLine().stream()
                .map(meal -> String.valueOf(meal.fish()))
                .collect(Collectors.joining(", "));
        return watch(
                Stage.SCORE, 0, 0, 0, Columns.wrap(say("watch.score", variable(), sum, first.meal.best(), answer)));
    }

    private String rightUntil(Visit visit, int step) {
        Round round = visit.round();
        return Columns.wrap(say(
                        "watch.until",
                        variable(),
                        round.moment(step),
                        place.apply(line(visit.frames().get(step)))))
                + (round.depth > 1 ? Columns.wrap(say("watch.eaten", round.eaten())) : "")
                + Columns.wrap(say("watch.next", SharkText.describe(round.move(step + 1))));
    }

    private static String before(Round round) {
        Meal from = Objects.requireNonNull(round.parent).meal;
        return "\n" + SharkText.grid(from.after(), from, false);
    }

    private String contrast(Round round, int step, int frame) {
        var contrast = new Contrast(round.layout(step, board.style()), board.layout(frame), round.meal.cell());
        return contrast.picture(message("watch.yours", place.apply(line(frame))), 0, direction -> direction)
                + contrast.words();
    }

    private String variable() {
        return board.column().name();
    }

    private int line(int frame) {
        return board.frames().get(frame).line();
    }

    /** A number that is 0 is not known. */
    private Watch watch(Stage stage, int line, int meal, int fish, String text) {
        Map<String, Integer> details = new TreeMap<>(Map.of("line", line, "meal", meal, "fish", fish));
        details.values().removeIf(number -> number == 0);
        return new Watch(stage, variable(), details, text);
    }
}
