package sharkyut.stress.shark;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.shark.game.SharkRules;
import sharkyut.shark.game.SharkText;
import sharkyut.stress.Comparison;
import sharkyut.stress.NumberLines;
import sharkyut.stress.shark.Reading.Order;
import sharkyut.stress.shark.boards.Contrast;
import sharkyut.stress.shark.boards.Frame;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Layout.Style;
import sharkyut.stress.shark.boards.Match;
import sharkyut.stress.shark.boards.Position;
import sharkyut.stress.shark.boards.Round;

/**
 * Finds the boards in a program's debug output. Of the ways to read the lines, it takes the one that yields the most
 * real positions. If none yields any, it tries only the plain ways: row by row, with any direction after its fish.
 */
final class SharkComparison {
    /** Ranks the ways to read. The plainer wins a tie, and one that finds no board must not win as faultless. */
    private static final Comparator<Reading> FIT = Comparator.comparing(Reading::isProven)
            .thenComparing(reading -> reading.isProven() ? reading.right : 0)
            .thenComparing(reading -> reading.wrong()
                    .map(wrong -> -distance(reading.match, wrong.frame()))
                    .orElse(reading.isProven() ? 0 : Integer.MIN_VALUE))
            .thenComparing(reading -> reading.right);

    /** After this many lines of a width, only the best way so far goes on, so that a long output is read quickly. */
    private static final int LINES_TO_CHOOSE = 4000;

    private final Map<Integer, List<Reading>> byWidth = new TreeMap<>();
    private final int[] linesOfWidth = new int[2 * CELLS + 1];

    SharkComparison(int[] numbers) {
        var first = new Round(SharkRules.REAL.game(numbers), null);
        for (Order order : Order.values()) {
            for (boolean ghosts : List.of(false, true)) { // without ghosts, the shark's cell may show its prey or not
                List<Style> styles =
                        ghosts ? List.of(Style.KEEPS_AS_GHOST) : List.of(Style.CLEARS, Style.KEEPS_UNDER_SHARK);
                var match = new Match(
                        first,
                        position -> styles.stream()
                                .map(position::layout)
                                .flatMap(order == Order.NONE ? Stream::of : position::withDirections));
                int[] realFish = match.realBoards().stream()
                        .mapToInt(Layout::living)
                        .distinct()
                        .toArray();
                for (int bits = 0; bits < (order == Order.NONE ? 8 : 16); bits++) {
                    var way = new Reading.Way(
                            (bits & 1) == 0 ? SIDE : CELLS, order, bits >> 1 & 1, bits >> 3, (bits & 4) != 0, ghosts);
                    byWidth.computeIfAbsent(way.cells() * (order == Order.NONE ? 1 : 2), unseen -> new ArrayList<>())
                            .add(new Reading(way, match.fresh(), realFish, numbers));
                }
            }
        }
    }

    private static int distance(Match match, Frame frame) {
        return match.realBoards().stream()
                .mapToInt(frame.layout()::distance)
                .min()
                .orElseThrow();
    }

    Comparison of(NumberLines lines) throws IOException {
        while (lines.advance()) {
            for (int[] numbers : lines.asCells(byWidth::containsKey)) {
                List<Reading> readings = Objects.requireNonNull(byWidth.get(numbers.length));
                readings.forEach(reading -> reading.accept(lines.number(), numbers));
                if (++linesOfWidth[numbers.length] == LINES_TO_CHOOSE) {
                    byWidth.put(numbers.length, List.of(best(readings)));
                }
            }
        }
        byWidth.values().forEach(readings -> readings.forEach(Reading::finish));
        List<Reading> chosen =
                byWidth.values().stream().map(SharkComparison::best).toList();
        Reading lead = best(chosen);
        long read = chosen.stream()
                .mapToLong(reading -> reading.equals(lead)
                        ? lead.boards()
                        : reading.match.first.positions().anyMatch(reading.match::holds) ? reading.right : 0)
                .sum();
        String text = Columns.wrap(say(lead.way.fishLess() == 1 ? "shark.compare.from-0" : "shark.compare.read", read));
        return lead.wrong()
                .map(wrong -> complaint(lead, wrong, read, text))
                .orElseGet(() -> new Comparison(read, 0, Map.of(), read == 0 ? "" : text + approval(lead.match), null));
    }

    private static Reading best(List<Reading> readings) {
        return readings.stream()
                .filter(reading -> reading.way.isPlain() || reading.isProven())
                .max(FIT)
                .orElseThrow();
    }

    private static String approval(Match match) {
        return match.missedMeal()
                .map(round -> Columns.wrap(say(
                                "shark.compare.missing",
                                round.depth,
                                round.start().event()))
                        + SharkText.grid(round.meal.after(), round.meal, true))
                .orElse(Columns.wrap(say("shark.compare.complete", match.first.meal.best())));
    }

    private static Comparison complaint(Reading reading, Reading.Wrong found, long read, String opening) {
        Match match = reading.match;
        Layout wrong = found.frame().layout();
        Position meant = meant(match, found.latest(), wrong);
        Optional<Message> undo =
                match.mistakenFor(meant.round()).map(real -> message("shark.compare.undo", real.depth - 1));
        String text = opening
                + Columns.wrap(say("shark.compare.wrong", found.frame().line()))
                + (meant.round().isStray()
                        ? Columns.wrap(undo.orElse(message("shark.compare.shark", meant.choice())))
                        : contrast(match, meant, wrong))
                + (reading.isProven() ? "" : Columns.wrap(say("compare.none-right")));
        String broken = !meant.round().isStray() ? "board" : undo.isPresent() ? "undo" : "reach";
        return new Comparison(read, found.frame().line(), Map.of(), text, message("compare.broken." + broken));
    }

    /** Guesses what a wrong board stands for: a meal out of reach, the move that was due, or the likest position. */
    private static Position meant(Match match, Optional<Layout> latest, Layout wrong) {
        for (Round stray : match.strays().toList()) {
            if (stray.positions().flatMap(match::layouts).anyMatch(wrong::equals)) {
                return stray.start();
            }
        }
        Optional<Position> move = latest.flatMap(right -> match.moveDue(right, wrong));
        return move.orElseGet(() -> match.mostLike(wrong, match.toCome()).orElseThrow());
    }

    /** Shows the right board beside the wrong one, and tells the first unprinted move whose fish is misplaced. */
    private static String contrast(Match match, Position meant, Layout wrong) {
        Layout right = match.nearest(meant, wrong);
        List<Integer> misplaced =
                IntStream.of(right.differences(wrong)).mapToObj(right::fish).toList();
        Position step = IntStream.rangeClosed(1, meant.step())
                .mapToObj(move -> new Position(meant.round(), move))
                .filter(move -> !match.holds(move) && misplaced.contains(move.fish()))
                .findFirst()
                .orElse(meant);
        return Columns.wrap(say("shark.compare.meant", meant.moment()))
                + new Contrast(right, wrong, meant.shark(), Map.of()).text()
                + Columns.wrap(say("shark.compare.should", step.event()));
    }
}
