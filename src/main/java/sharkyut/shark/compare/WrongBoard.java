package sharkyut.shark.compare;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.shark.compare.Positions.Position;
import sharkyut.shark.model.Move;
import sharkyut.shark.story.SharkText;

/** A printed board that cannot occur, and what the program most likely did to make it. */
record WrongBoard(Reading reading, Reading.Doubt printed) {
    String text() {
        Position latest = reading.latest;
        List<Round> line = latest == null ? List.of() : latest.round().line();
        Position meant = Collections.min(reading.positions.all, Comparator.comparingInt(this::unlikeliness));
        boolean midRound = latest != null && isPrinted(1) && latest.phase() < 2;
        Optional<Round> stray = line.stream()
                .flatMap(Round::strays)
                .filter(round -> !midRound
                        && round.meal.cell()
                                != Objects.requireNonNull(round.parent).meal.cell())
                .filter(round -> reading.positions
                        .of(round)
                        .anyMatch(position -> position.layout().equals(printed.layout())))
                .reduce((earlier, later) -> later);
        String text = Columns.wrap(say("shark.compare.wrong", printed.line()));
        if (stray.isPresent()) {
            Round from = Objects.requireNonNull(stray.get().parent);
            return text
                    + Columns.wrap(stray.get()
                            .meantToFollow()
                            .map(earlier -> say("shark.compare.undo", earlier.depth) + " "
                                    + say("shark.stray.not-undone", from.depth))
                            .orElse(say("shark.compare.shark", from.depth) + " "
                                    + stray.get().trespass()));
        }

        var contrast = new Contrast(
                meant.layout(), printed.layout(), meant.round().meal.cell());
        return text
                + Columns.wrap(say(
                        "shark.compare.meant",
                        meant.round().moment(meant.step()),
                        meant.round().eaten()))
                + contrast.picture(
                        message("shark.compare.printed"), reading.way.fishLess(), reading.way.coding()::encode)
                + contrast.words()
                + cause(meant);
    }

    private boolean isPrinted(int phase) {
        return reading.seen.stream().anyMatch(position -> position.phase() == phase);
    }

    /** Cells that differ count. So do other fish, not following from the earlier boards, and an unusual moment. */
    private int unlikeliness(Position position) {
        Layout layout = position.layout();
        boolean familiar = isPrinted(1)
                || isPrinted(position.phase())
                || ((position.phase() != 1 || position.step() == 1) && reading.seen.size() <= 1);
        return 2 * layout.distance(printed.layout())
                + 3 * Integer.bitCount(layout.living() ^ printed.layout().living())
                + (follows(position) ? 0 : 7)
                + (familiar ? 0 : 3);
    }

    /** A search goes on with the same meal, or begins one that branches off its line so far. */
    private boolean follows(Position position) {
        Position latest = reading.latest;
        if (latest == null) {
            return position.round().depth == 1;
        }
        if (position.round().equals(latest.round())) {
            return isPrinted(1) ? position.step() == latest.step() + 1 : position.step() > latest.step();
        }
        return latest.round().line().contains(position.round().parent) && (!isPrinted(1) || position.step() <= 1);
    }

    /** Once a branch has ended, fish that move by the rules may be moving on a board that was not put back. */
    private String cause(Position meant) {
        Round round = meant.round();
        Position latest = reading.latest;
        boolean sameRound = latest != null && latest.round().equals(round) && latest.step() < meant.step();
        boolean afterBranch = reading.seen.stream()
                .anyMatch(position -> position.showsItsRound() && !round.line().contains(position.round()));
        String undo =
                afterBranch ? Columns.wrap(say("shark.compare.after-branch") + " " + say("shark.search.undo")) : "";
        if (afterBranch && !sameRound) {
            return undo;
        }
        List<Message> steps = new ArrayList<>(sameRound ? List.of() : List.of(SharkText.describe(round.meal)));
        int from = latest != null && sameRound ? latest.step() : 0;
        for (Move move : round.meal.moves().subList(from, meant.step())) {
            if (meant.step() - from == 1 || differs(meant, move.fish()) || differs(meant, move.other())) {
                steps.add(SharkText.describe(move));
            }
        }
        return say("shark.compare.should") + "\n"
                + steps.stream().map(step -> Columns.hang("  -", 4, step)).collect(Collectors.joining()) + undo;
    }

    private boolean differs(Position meant, int fish) {
        int differences = meant.layout().differences(printed.layout());
        return fish != 0
                && Stream.of(meant.layout(), printed.layout())
                        .flatMapToInt(layout -> Arrays.stream(layout.cellsOf(fish)))
                        .anyMatch(cell -> (differences >> cell & 1) != 0);
    }
}
