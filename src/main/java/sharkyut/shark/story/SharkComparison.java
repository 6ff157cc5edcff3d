package sharkyut.shark.story;

import static sharkyut.output.Message.say;
import static sharkyut.shark.model.Sea.CELLS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sharkyut.input.NumberLines;
import sharkyut.output.Columns;
import sharkyut.puzzle.Comparison;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.SharkRules;

/**
 * Finds the boards in a program's debug output. It reads them in every way at once, and believes the way that fits
 * best.
 */
public final class SharkComparison {
    /** A reading that finds nothing has no wrong board either, but must not win for that. */
    private static final Comparator<Reading> FIT = Comparator.<Reading>comparingLong(reading -> reading.possible)
            .thenComparing(reading -> reading.possible + reading.impossible > 0)
            .thenComparing(reading -> reading.wrong == null ? 0 : -reading.positions.distance(reading.wrong.layout()));

    /** A reading that is first to find so many possible boards is the only one worth going on with. */
    private static final int PLAINLY_RIGHT = 1000;

    private final Meal game;
    private final Map<Integer, List<Reading>> byWidth = new TreeMap<>();
    private final int[] pairs = new int[4 * CELLS + 2];

    public SharkComparison(int[] numbers) {
        game = SharkRules.REAL.game(numbers);
        var plain = new Positions(game, false);
        var directed = new Positions(game, true);
        for (int width : List.of(4, 8, CELLS, 2 * CELLS)) {
            boolean directions = Reading.hasDirections(width);
            byWidth.put(
                    width,
                    IntStream.range(0, directions ? 4 : 2)
                            .mapToObj(way -> new Reading(
                                    numbers, directions ? directed : plain, width, 1 - way % 2, 1 - way / 2))
                            .toList());
        }
    }

    public Comparison of(NumberLines lines) throws IOException {
        while (lines.advance()) {
            boolean taken = offer(lines, lines.cells(), lines.cellCount());
            if (lines.cellCount() > lines.count()
                    && !(offerWidened(lines, false) || offerWidened(lines, true) || taken)) {
                offer(lines, lines.numbers(), lines.count());
            }
        }
        List<Reading> chosen = new ArrayList<>();
        for (List<Reading> readings : byWidth.values()) {
            readings.forEach(Reading::settle);
            chosen.add(Collections.max(readings, FIT));
        }
        if (chosen.stream().anyMatch(Reading::isProven)) { // then lines of the other widths were no boards
            chosen.removeIf(reading -> reading.possible == 0);
        }
        long read = chosen.stream()
                .mapToLong(reading -> reading.possible + reading.impossible)
                .sum();
        Reading first = Collections.min(
                chosen,
                Comparator.comparingLong(reading -> reading.wrong == null ? Long.MAX_VALUE : reading.wrong.line()));
        if (read == 0) {
            return Comparison.NOTHING_READ;
        }
        String text =
                say("shark.compare.read", read) + (first.fishBase == 0 ? " " + say("shark.compare.from-0") : "") + "\n";
        return first.wrong == null
                ? new Comparison(read, 0, Map.of(), text + approval(chosen))
                : new Comparison(read, first.wrong.line(), Map.of(), text + new WrongBoard(first, first.wrong).text());
    }

    private boolean offer(NumberLines lines, int[] numbers, int count) {
        List<Reading> readings = byWidth.getOrDefault(count, List.of());
        for (Reading reading : readings) {
            reading.accept(lines.number(), numbers, lines.hasWords());
            if (reading.possible == PLAINLY_RIGHT && readings.size() > 1) {
                byWidth.put(count, List.of(reading));
            }
        }
        return !readings.isEmpty();
    }

    /** Among pairs of fish and direction, one blank may stand for a whole pair. So may the shark's mark. */
    private boolean offerWidened(NumberLines lines, boolean markerToo) {
        int count = 0;
        for (int i = 0; i < lines.cellCount(); i++) {
            int cell = lines.cells()[i];
            pairs[count++] = cell;
            if (cell == NumberLines.BLANK || (markerToo && cell == NumberLines.MARKER)) {
                pairs[count++] = cell;
            }
        }
        return count > lines.cellCount() && Reading.hasDirections(count) && offer(lines, pairs, count);
    }

    /** A meal's first board, with the fish still on it, is the last of the meal before, and so shows nothing. */
    private String approval(List<Reading> readings) {
        List<Meal> best = game.bestLine();
        for (int i = 0; i < best.size(); i++) {
            List<Meal> line = best.subList(0, i + 1);
            Meal meal = best.get(i);
            boolean printed = readings.stream()
                    .anyMatch(reading -> reading.positions.all().stream()
                            .filter(position -> position.line().size() == line.size()
                                    && position.meal().equals(meal))
                            .filter(position -> position.moves() > 0
                                    || !position.showsEaten()
                                    || meal.moves().isEmpty())
                            .anyMatch(position -> reading.seen.contains(position.layout())));
            if (!printed) {
                return Columns.wrap(say("shark.compare.missing", i + 1, SharkText.describe(meal)))
                        + SharkText.grid(meal.after(), meal, true);
            }
        }
        return Columns.wrap(say("shark.compare.complete", game.best()));
    }
}
