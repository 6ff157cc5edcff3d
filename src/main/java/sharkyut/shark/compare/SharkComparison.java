package sharkyut.shark.compare;

import static sharkyut.output.Message.say;
import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sharkyut.input.NumberLines;
import sharkyut.output.Columns;
import sharkyut.puzzle.Comparison;
import sharkyut.shark.compare.Reading.Way;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.SharkRules;
import sharkyut.shark.story.SharkText;

/**
 * Finds the boards in a program's debug output. Of the ways to read the lines, it takes the one that yields the most
 * real positions. If none yields any, it reads the documented forms only.
 */
public final class SharkComparison {
    /** The plainer way wins a tie. One that finds nothing has no wrong board either, but must not win for that. */
    private static final Comparator<Reading> FIT = Comparator.<Reading>comparingLong(reading -> reading.right)
            .thenComparing(reading -> reading.right + reading.impossible > 0)
            .thenComparing(reading -> reading.wrong == null ? 0 : -reading.positions.distance(reading.wrong.layout()));

    /** After so many lines of a width, only the best way so far goes on, so that a long output is read quickly. */
    private static final int LINES_TO_CHOOSE = 4000;

    private final Round first;
    private final Map<Integer, List<Reading>> byWidth = new TreeMap<>();
    private final int[] linesOfWidth = new int[2 * CELLS + 1];

    public SharkComparison(int[] numbers) {
        first = new Round(SharkRules.REAL.game(numbers), null);
        Map<List<Boolean>, Positions> known = new HashMap<>();
        for (int width : List.of(SIDE, 2 * SIDE, CELLS, 2 * CELLS)) {
            for (int bits = 0; bits < 16; bits++) {
                for (Trait.Coding coding : Trait.Coding.values()) {
                    var way = new Way(width, (bits & 2) != 0, bits & 1, coding, (bits & 4) != 0, (bits & 8) != 0);
                    if (way.hasDirections() || (!way.sideBySide() && coding == Trait.Coding.FROM_1)) {
                        Positions positions = known.computeIfAbsent(
                                List.of(way.ghosts(), way.hasDirections()),
                                kind -> new Positions(first, kind.get(0), kind.get(1)));
                        byWidth.computeIfAbsent(width, unseen -> new ArrayList<>())
                                .add(new Reading(way, positions, numbers));
                    }
                }
            }
        }
    }

    public Comparison of(NumberLines lines) throws IOException {
        while (lines.advance()) {
            for (int[] numbers : lines.asCells(byWidth::containsKey)) {
                offer(lines, numbers);
            }
        }
        byWidth.values().forEach(readings -> readings.forEach(Reading::settle));
        List<Reading> chosen =
                byWidth.values().stream().map(SharkComparison::best).toList();
        Optional<Reading> proven = chosen.stream().filter(Reading::isProven).max(FIT);
        List<Reading> trusted = proven.map(List::of).orElse(chosen);
        long right = chosen.stream()
                .filter(reading -> trusted.contains(reading)
                        || (reading.way.isDocumented()
                                && reading.seen.stream().anyMatch(position -> position.round().depth == 1)))
                .mapToLong(reading -> reading.right)
                .sum();
        long read = right
                + trusted.stream().mapToLong(reading -> reading.impossible).sum();
        Reading lead = Collections.min(
                trusted,
                Comparator.comparingLong(reading -> reading.wrong == null ? Long.MAX_VALUE : reading.wrong.line()));
        if (read == 0) {
            return Comparison.NOTHING_READ;
        }
        String text =
                say("shark.compare.read", read) + (lead.way.fishLess() == 1 ? " " + say("shark.compare.from-0") : "");
        if (lead.wrong == null) {
            return new Comparison(read, 0, Map.of(), Columns.wrap(text) + approval(chosen));
        }
        String doubt = proven.isEmpty() ? Columns.wrap(say("compare.none-right")) : "";
        return new Comparison(
                read,
                lead.wrong.line(),
                Map.of(),
                Columns.wrap(text) + new WrongBoard(lead, lead.wrong).text() + doubt);
    }

    private void offer(NumberLines lines, int[] numbers) {
        List<Reading> readings = Objects.requireNonNull(byWidth.get(numbers.length));
        for (Reading reading : readings) {
            reading.accept(lines.number(), numbers, lines.hasWords());
        }
        if (readings.size() > 1 && ++linesOfWidth[numbers.length] == LINES_TO_CHOOSE) {
            byWidth.put(numbers.length, List.of(best(readings)));
        }
    }

    private static Reading best(List<Reading> readings) {
        return readings.stream()
                .filter(reading -> reading.way.isDocumented() || reading.isProven())
                .max(FIT)
                .orElseThrow();
    }

    private String approval(List<Reading> readings) {
        Set<Layout> seen = readings.stream()
                .flatMap(reading -> reading.seen.stream())
                .map(Positions.Position::layout)
                .collect(Collectors.toSet());
        List<Meal> line = first.meal.bestLine();
        for (int i = 0; i < line.size(); i++) {
            Meal meal = line.get(i);
            boolean printed = readings.stream()
                    .flatMap(reading -> reading.positions.all.stream())
                    .anyMatch(position -> seen.contains(position.layout())
                            && position.showsItsRound()
                            && position.round().meal.equals(meal));
            if (!printed) {
                return Columns.wrap(say("shark.compare.missing", i + 1, SharkText.describe(meal)))
                        + SharkText.grid(meal.after(), meal, true);
            }
        }
        return Columns.wrap(say("shark.compare.complete", first.meal.best()));
    }
}
