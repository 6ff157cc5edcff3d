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
import sharkyut.yut.game.YutRules;

/**
 * The number in which a program keeps its total.
 *
 * @param variable as the watcher names it, with its declaration after an @
 * @param path to the number within it, where [*] is the sum over the pieces
 */
record RunningTotal(String variable, String path) {
    private static final String SUM = "[*]";
    private static final int PIECES = 4;

    /** After so many right totals in a row, it is no other number. */
    private static final int OPENING = 4;

    /** Larger numbers, like those below 0, mark a game as lost, or were never set. */
    private static final int HIGHEST = 1000;

    /** Of the numbers that behave like a total, a sum over the pieces, or else the one that shows most. */
    static Optional<RunningTotal> among(List<Change> changes, Scene scene) {
        Map<RunningTotal, List<Integer>> held = new LinkedHashMap<>();
        for (Change change : changes) {
            numbersIn(change.value())
                    .keySet()
                    .forEach(path -> held.computeIfAbsent(
                            new RunningTotal(change.variable(), path), total -> total.held(changes)));
        }
        return held.entrySet().stream()
                .filter(candidate -> isTotal(candidate.getValue(), scene))
                .max(Comparator.comparing((Map.Entry<RunningTotal, List<Integer>> candidate) ->
                                candidate.getKey().path.contains(SUM))
                        .thenComparing(candidate -> candidate.getValue().size()))
                .map(Map.Entry::getKey);
    }

    /**
     * Unlike the best so far, it falls or else rises past the answer. Unlike one piece's share, it does not begin
     * again with the last roll.
     */
    static boolean isTotal(List<Integer> held, Scene scene) {
        List<Integer> opening = new ArrayList<>(List.of(0));
        YutRules.REAL
                .play(scene.numbers(), Collections.nCopies(OPENING, 0))
                .turns()
                .forEach(turn -> opening.add(turn.total()));
        if (Collections.indexOfSubList(held, opening) != 0) {
            return false;
        }
        boolean isBest = games(held) == 0
                && Collections.max(held) <= YutRules.REAL.solve(scene.numbers()).answer();
        int lastEntry = Square.START.after(scene.rolls().get(Walk.TURNS)).points();
        return !isBest && Collections.indexOfSubList(held, List.of(0, lastEntry)) < 0;
    }

    /** A game ends where the total stops rising. */
    static long games(List<Integer> held) {
        return IntStream.range(2, held.size())
                .filter(i -> held.get(i - 2) < held.get(i - 1) && held.get(i - 1) > held.get(i))
                .count();
    }

    /** Its values in a run, from its first 0, each as it changed. */
    List<Integer> held(List<Change> changes) {
        List<Integer> held = new ArrayList<>();
        for (Change change : changes) {
            int value = change.variable().equals(variable)
                    ? numbersIn(change.value()).getOrDefault(path, -1)
                    : -1;
            boolean isNext = held.isEmpty() ? value == 0 : value != held.get(held.size() - 1);
            if (isNext && value >= 0 && value <= HIGHEST) {
                held.add(value);
            }
        }
        return held;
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
