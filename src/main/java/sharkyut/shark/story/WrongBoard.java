package sharkyut.shark.story;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.shark.model.Move;
import sharkyut.shark.story.Positions.Position;

/** A printed board that cannot occur, beside the position that it was most likely meant to be. */
final class WrongBoard {
    private final Reading reading;
    private final Reading.Doubt printed;
    private final Position meant;

    WrongBoard(Reading reading, Reading.Doubt printed) {
        this.reading = reading;
        this.printed = printed;
        meant = Collections.min(reading.positions.all(), Comparator.comparingInt(this::unlikeliness));
    }

    /** Cells that differ count. So do other fish, not following from the earlier boards, and an unusual moment. */
    private int unlikeliness(Position position) {
        Layout layout = position.layout();
        boolean familiar = reading.phasesSeen.get(1) // a program that prints after each fish prints in every phase
                || reading.phasesSeen.get(position.phase())
                || (position.phase() != 1 && reading.seen.size() <= 1);
        return 2 * layout.distance(printed.layout())
                + 3 * Integer.bitCount(layout.living() ^ printed.layout().living())
                + (follows(position) ? 0 : 7)
                + (familiar ? 0 : 3);
    }

    /** A search goes on with the same meal, or begins one that branches off its line so far. */
    private boolean follows(Position position) {
        Position latest = reading.latest;
        int meals = position.line().size();
        if (latest == null) {
            return meals == 1;
        }
        boolean oneByOne = reading.phasesSeen.get(1);
        if (position.shared(latest) == meals && meals == latest.line().size()) {
            return oneByOne ? position.moves() == latest.moves() + 1 : position.moves() > latest.moves();
        }
        return position.shared(latest) == meals - 1 && (!oneByOne || position.moves() <= 1);
    }

    String text() {
        String eaten =
                meant.line().stream().map(meal -> String.valueOf(meal.fish())).collect(Collectors.joining(", "));
        Message when = meant.phase() == 1
                ? message(
                        "shark.compare.phase-1",
                        meant.meal().moves().get(meant.moves() - 1).fish())
                : message("shark.compare.phase-" + meant.phase());
        var text = new StringBuilder(Columns.wrap(say("shark.compare.wrong", printed.line(), eaten, when)) + "\n");
        int width = SIDE * (reading.directions ? 8 : 5) + 6;
        text.append(Columns.pad("  " + say("shark.compare.printed"), width) + "  " + say("shark.compare.real") + "\n");
        for (int row = 0; row < SIDE; row++) {
            text.append((Columns.pad(row(printed.layout(), row), width) + row(meant.layout(), row)).stripTrailing()
                    + "\n");
        }
        text.append("\n" + say("shark.compare.should") + "\n");
        causes().forEach(cause -> text.append(Columns.hang("", 2, cause)));
        return text.toString();
    }

    /** In the program's own numbering. */
    private String row(Layout layout, int row) {
        var text = new StringBuilder();
        for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
            String content = cell == meant.meal().cell() ? "S" : ".";
            if (layout.fish(cell) != 0) {
                int direction = layout.direction(cell);
                content = String.valueOf(layout.fish(cell) - 1 + reading.fishBase);
                content += direction == 0
                        ? ""
                        : direction == Layout.NO_DIRECTION ? " ?" : " " + (direction - 1 + reading.directionBase);
            }
            text.append(String.format(reading.directions ? "%7s" : "%4s", content));
            text.append(printed.layout().differsAt(cell, meant.layout()) ? "*" : " ");
        }
        return text.toString();
    }

    /** What has happened since the latest right board to the fish in the cells that differ. */
    private List<Message> causes() {
        int marked = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (printed.layout().differsAt(cell, meant.layout())) {
                marked |= 1 << printed.layout().fish(cell) | 1 << meant.layout().fish(cell);
            }
        }
        Position latest = reading.latest;
        List<Message> causes = new ArrayList<>();
        if (latest != null
                && meant.shared(latest) == latest.line().size()
                && !latest.meal().equals(meant.meal())) {
            causes.addAll(touching(
                    marked,
                    latest.meal().moves(),
                    latest.moves(),
                    latest.meal().moves().size()));
        }
        boolean sameMeal = latest != null && latest.meal().equals(meant.meal()) && latest.moves() < meant.moves();
        List<Message> moves =
                touching(marked, meant.meal().moves(), latest != null && sameMeal ? latest.moves() : 0, meant.moves());
        if (!sameMeal || moves.isEmpty()) {
            causes.add(SharkText.describe(meant.meal()));
        }
        causes.addAll(moves);
        if (latest != null && meant.shared(latest) < latest.line().size()) {
            causes.add(0, message("shark.compare.restored"));
        }
        return causes;
    }

    private static List<Message> touching(int fish, List<Move> moves, int from, int to) {
        return moves.subList(from, to).stream()
                .filter(move -> to - from == 1 || ((1 << move.fish() | 1 << move.other()) & fish & ~1) != 0)
                .map(SharkText::describe)
                .toList();
    }
}
