package sharkyut.stress.yut.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Focus;

/**
 * The number in which a program keeps its total.
 *
 * @param variable as the watcher names it, with its declaration after an @
 * @param path to the number within it, where [*] is the sum over the pieces
 */
record RunningTotal(String variable, String path) {
    /** The totals of the first four moves on ten 1s. */
    private static final List<Integer> OPENING = List.of(2, 6, 12, 20);

    private static final String SUM = "[*]";
    private static final int PIECES = 4;

    /** Larger numbers, like those below 0, mark a game as lost, or were never set. */
    private static final int HIGHEST = 1000;

    /** Many games on ten 1s break off early, so those on other inputs take up to this much longer. */
    private static final double ROOM = 1.1;

    /** Of the numbers that open like a total on ten 1s, a sum over the pieces, or else the one that changes most. */
    static Optional<RunningTotal> among(List<Change> changes) {
        return changes.stream()
                .flatMap(change -> numbersIn(change.value()).keySet().stream()
                        .map(path -> new RunningTotal(change.variable(), path)))
                .distinct()
                .filter(number -> number.opensRightly(changes))
                .max(Comparator.comparing((RunningTotal number) -> number.path.contains(SUM))
                        .thenComparing(number -> number.values(changes).size()));
    }

    boolean opensRightly(List<Change> onTenOnes) {
        return Collections.indexOfSubList(values(onTenOnes), OPENING) >= 0;
    }

    /** Reads a run from its first two moves, as the number may have had another use. Failing that, from its 0. */
    Totals in(int[] rolls, List<Change> changes) {
        List<Integer> values = values(changes);
        int found = Collections.indexOfSubList(values, Totals.walk(rolls).subList(0, 2));
        return new Totals(name(), rolls, values.subList(found >= 0 ? found : values.indexOf(0) + 1, values.size()));
    }

    /** How many changes a game takes, where a game ends as the total stops rising. */
    int changesAGame(List<Change> changes) {
        List<Integer> values = values(changes);
        long games = IntStream.range(2, values.size())
                .filter(i -> values.get(i - 1) > Math.max(values.get(i - 2), values.get(i)))
                .count();
        return (int) Math.ceil(ROOM * changes.size() / Math.max(1, games));
    }

    /** Its values in a run, each as it changed. */
    private List<Integer> values(List<Change> changes) {
        List<Integer> values = new ArrayList<>();
        for (Change change : changes) {
            int value = change.variable().equals(variable)
                    ? numbersIn(change.value()).getOrDefault(path, -1)
                    : -1;
            if (value >= 0 && value <= HIGHEST && (values.isEmpty() || value != values.get(values.size() - 1))) {
                values.add(value);
            }
        }
        return values;
    }

    /** By their paths. A list of the pieces may count them from 1. */
    private static Map<String, Integer> numbersIn(@Nullable Object value) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        if (value instanceof Integer number) {
            numbers.put("", number);
        } else if (value instanceof Map<?, ?> fields) {
            fields.forEach((name, field) ->
                    numbersIn(field).forEach((path, number) -> numbers.put("." + name + path, number)));
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                for (Map.Entry<String, Integer> inner : numbersIn(items.get(i)).entrySet()) {
                    numbers.put("[" + i + "]" + inner.getKey(), inner.getValue());
                    if (items.size() >= PIECES) {
                        numbers.merge(SUM + inner.getKey(), inner.getValue(), Integer::sum);
                    }
                }
            }
        }
        return numbers;
    }

    /** As the program would spell it. */
    String name() {
        return (variable.replaceFirst("@.*", "") + path).replaceFirst("^this\\.", "");
    }

    /** The watcher stops at the lines that have the last word of that name, or its first if it is no list of pieces. */
    Focus focus() {
        String[] words = name().replaceAll("\\[.*?]", "").split("\\.", -1);
        String last = words[words.length - 1];
        return Focus.on(
                variable, path.contains(SUM) || words[0].equals("self") ? List.of(last) : List.of(words[0], last));
    }
}
