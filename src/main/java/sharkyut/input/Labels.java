package sharkyut.input;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that people keep around their cases. Whatever might hold a case's numbers is not such text. */
final class Labels {
    /** A '#' right before a digit hides nothing, or "Case #1: 1 2 3 ..." would lose its case in silence. */
    private static final Pattern COMMENT = Pattern.compile("#(?!\\d)|//");

    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}+");
    private static final Pattern OPENING = Pattern.compile("\\p{L}|\\d+번|(```|~~~)[\\w`~+-]*\\s*$");
    private static final Pattern COLUMN = Pattern.compile("\\p{L}[\\p{L}_]*(\\d{1,2}[\\p{L}_]+)?\\d{0,2}");
    private static final Pattern ANSWER = Pattern.compile("(?i)출력|답|결과|output|answer|expected|result");
    private static final Pattern ARROW = Pattern.compile("(->|=>|→)\\h*\\p{Nd}{1,3}\\h*(#|//|$)");
    private static final Pattern CASE_NUMBER = Pattern.compile("^[\\h\"]*#\\h*\\p{Nd}++[:.]?");
    private static final int MOST_DIGITS = 5;

    private Labels() {}

    /** Words with at most one short number besides the problem's own, a table's header, or a Markdown fence. */
    static boolean isLabel(String line, String problem) {
        String text = uncommented(line);
        String rest = text.replaceFirst("^" + problem + "(?!\\d)\\P{L}*?(?=\\p{L})", "#" + problem + " ");
        List<String> numbers = NUMBER.matcher(rest)
                .results()
                .map(MatchResult::group)
                .filter(number -> !number.equals(problem))
                .toList();
        boolean oneNumber = numbers.size() <= 1 && numbers.stream().allMatch(number -> number.length() <= MOST_DIGITS);
        return (oneNumber && (!rest.equals(text) || OPENING.matcher(text).lookingAt())) || isHeader(text);
    }

    /** A few names, numbered so that no two are the same: "f1,d1,f2,d2". Rolls behind a letter would repeat. */
    private static boolean isHeader(String text) {
        List<String> columns =
                List.of(text.replaceAll("(?<=\\p{L}) (?=\\d)", "").split("[\\h,;\"]+"));
        long names = columns.stream()
                .map(column -> column.replaceAll("\\d", ""))
                .distinct()
                .count();
        return columns.stream().allMatch(COLUMN.asMatchPredicate())
                && Set.copyOf(columns).size() == columns.size()
                && columns.size() >= 10
                && 2 * names <= columns.size();
    }

    /** With spaces in place of any "#1" that begins the line. */
    static String withoutCaseNumber(String line) {
        return CASE_NUMBER.matcher(line).replaceFirst(label -> " ".repeat(label.end()));
    }

    /** Whether an answer may follow this label. */
    static boolean announcesAnswer(String label) {
        return ANSWER.matcher(uncommented(label)).find();
    }

    static boolean isFence(String label) {
        return label.startsWith("```") || label.startsWith("~~~");
    }

    /** Where "-> 190" begins, if the line ends so. Otherwise -1. */
    static int markedAnswer(String line) {
        if (line.indexOf('>') < 0 && line.indexOf('→') < 0) { // spares most lines the pattern
            return -1;
        }
        Matcher arrow = ARROW.matcher(line);
        return arrow.find() && !line.substring(0, arrow.start()).matches(".*(#|//).*") ? arrow.start() : -1;
    }

    private static String uncommented(String line) {
        return COMMENT.split(line, 2)[0];
    }
}
