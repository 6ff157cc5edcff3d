package sharkyut.judge;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Where the answer may stand in an output that has other text too, the likeliest first. */
public enum AnswerPlace {
    LAST_BARE_LINE,
    FIRST_BARE_LINE,
    LAST_NUMBER,
    END_OF_FIRST_LINE,
    FIRST_NUMBER;

    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-\\d+(\\.\\d+)?|\\d+(\\.\\d+)?");
    private static final Pattern BARE_LINE = Pattern.compile("(?m)^\\h*+-?\\d++\\h*+$");

    /** The whole number in each place. One that is empty has the last number instead. */
    static Map<AnswerPlace, Integer> numbersIn(String output) {
        List<String> bare = matches(BARE_LINE, output);
        List<String> all = matches(NUMBER, output);
        List<String> firstLine = matches(NUMBER, output.lines().findFirst().orElse(""));
        Map<AnswerPlace, Integer> numbers = new EnumMap<>(AnswerPlace.class);
        for (AnswerPlace place : all.isEmpty() ? List.<AnswerPlace>of() : List.of(values())) {
            List<String> among = switch (place) {
                case LAST_BARE_LINE, FIRST_BARE_LINE -> bare.isEmpty() ? all : bare;
                case END_OF_FIRST_LINE -> firstLine.isEmpty() ? all : firstLine;
                case LAST_NUMBER, FIRST_NUMBER -> all;
            };
            boolean first = place == FIRST_NUMBER || (place == FIRST_BARE_LINE && !bare.isEmpty());
            String whole = among.get(first ? 0 : among.size() - 1).strip().replaceFirst("\\.0+$", "");
            if (whole.matches("-?\\d{1,10}") && new BigInteger(whole).bitLength() < Integer.SIZE) {
                numbers.put(place, Integer.valueOf(whole));
            }
        }
        return numbers;
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    /**
     * The place that is right in several of these runs. Failing that, one whose number changes with the input, stands
     * on a line of its own, and comes closest.
     */
    static AnswerPlace in(List<Result> runs) {
        boolean bare =
                runs.stream().allMatch(run -> BARE_LINE.matcher(run.actual()).find());
        Comparator<AnswerPlace> byHits = Comparator.comparingLong(place ->
                -Math.max(1, runs.stream().filter(run -> run.isRightAt(place)).count()));
        return Collections.min(
                List.of(values()),
                byHits.thenComparing(place -> runs.stream()
                                        .map(run -> run.answer(place))
                                        .distinct()
                                        .count()
                                == 1)
                        .thenComparing(place -> bare && place != LAST_BARE_LINE && place != FIRST_BARE_LINE)
                        .thenComparingLong(
                                place -> runs.stream().mapToLong(place::error).sum()));
    }

    private long error(Result run) {
        return Math.abs((long) run.answer(this).orElse(Integer.MAX_VALUE)
                - run.testCase().answer());
    }
}
