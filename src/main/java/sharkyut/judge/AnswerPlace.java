package sharkyut.judge;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a number stands in an output that has other text too.
 *
 * @param form its line, with a # for each number
 * @param lines how many lines have that form
 * @param index its place among the numbers on those lines
 */
public record AnswerPlace(String form, int lines, int index) {
    /** The last of the lines that hold only a number, however many there are. In a clean output it is the only one. */
    static final AnswerPlace LAST_BARE_LINE = new AnswerPlace("#", 0, 0);

    /** Stands in when it is not plain which number is the answer. No output has a number at this place. */
    static final AnswerPlace UNKNOWN = new AnswerPlace("", 0, 0);

    /** Lines of one form with more numbers than this are debug output, and so is an output with more forms. */
    private static final int MOST_PLACES = 8;

    private static final int MOST_FORMS = 50;
    private static final Pattern NUMBER = Pattern.compile("((?<![\\w.])-)?\\d+(\\.\\d+)?");

    static Map<AnswerPlace, Integer> numbersIn(String output) {
        Map<AnswerPlace, Integer> numbers = new HashMap<>();
        Map<String, List<String>> byForm = output.lines()
                .map(String::strip)
                .collect(Collectors.groupingBy(line -> NUMBER.matcher(line).replaceAll("#")));
        byForm.forEach((form, lines) -> {
            List<String> all = NUMBER.matcher(String.join(" ", lines))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            for (int i = 0; i < all.size() && all.size() <= MOST_PLACES && byForm.size() <= MOST_FORMS; i++) {
                put(numbers, new AnswerPlace(form, lines.size(), i), all.get(i));
            }
            if (form.equals("#") && !all.isEmpty()) {
                put(numbers, LAST_BARE_LINE, all.get(all.size() - 1));
            }
        });
        return numbers;
    }

    private static void put(Map<AnswerPlace, Integer> numbers, AnswerPlace place, String number) {
        String whole = number.replaceFirst("\\.0+$", "");
        if (whole.matches("-?\\d{1,10}") && new BigInteger(whole).bitLength() < Integer.SIZE) {
            numbers.put(place, Integer.valueOf(whole));
        }
    }

    /**
     * Debug output grows with the game, so the answer is a number that every run has in the same place. It is plain
     * which, if just one of those is right twice, or stands on a line of its own, or changes with the input.
     */
    static AnswerPlace in(List<Result> runs) {
        if (runs.stream().allMatch(run -> run.isRightAt(LAST_BARE_LINE))) {
            return LAST_BARE_LINE;
        }
        long answered = runs.stream().filter(run -> !run.numbers().isEmpty()).count();
        List<AnswerPlace> fixed = runs.stream()
                .flatMap(run -> run.numbers().keySet().stream())
                .distinct()
                .filter(place -> place.lines > 0 && place.valuesIn(runs).count() == answered)
                .toList();
        Predicate<AnswerPlace> isRightTwice =
                place -> runs.stream().filter(run -> run.isRightAt(place)).count() > 1;
        Predicate<AnswerPlace> changes =
                place -> place.valuesIn(runs).distinct().count() > 1;
        return Stream.of(isRightTwice, place -> place.form.equals("#"), changes)
                .map(test -> fixed.stream().filter(test).toList())
                .filter(places -> places.size() == 1)
                .map(places -> places.get(0))
                .findFirst()
                .orElse(UNKNOWN);
    }

    private Stream<Integer> valuesIn(List<Result> runs) {
        return runs.stream().flatMap(run -> run.answer(this).stream());
    }
}
