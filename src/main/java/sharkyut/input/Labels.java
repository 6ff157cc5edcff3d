package sharkyut.input;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that people keep around their cases. Whatever might hold a case's numbers is not such text. */
final class Labels {
    /** A '#' right before a digit begins no comment, or "Case #1: 1 2 3 ..." would lose its case in silence. */
    private static final Pattern COMMENT = Pattern.compile("#(?!\\d)|//");

    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}+");
    private static final Pattern OPENING = Pattern.compile("\\p{L}|\\d+번|(```|~~~)[\\w`~+-]*\\s*$");
    private static final Pattern COLUMN = Pattern.compile("\\p{L}[\\p{L}_]*(\\d{1,2}[\\p{L}_]+)?\\d{0,2}");
    private static final Pattern ANSWER = Pattern.compile("(?i)출력|답|결과|output|answer|expected|result");
    private static final Pattern ARROW = Pattern.compile("(->|=>|→)\\h*\\p{Nd}{1,3}\\h*(#|//|$)");
    private static final Pattern CASE_NUMBER = Pattern.compile("^[\\h\"]*#\\h*\\p{Nd}++[:.]?");
    private static final int MOST_DIGITS = 5;

    private Labels() {}

    /** A label is words with at most one short number besides the problem's, a table's header, or a Markdown fence. */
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

    /** A header numbers a few names so that no two are the same, as in "f1,d1,f2,d2". A row of data would repeat. */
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

    /** Returns the line with spaces in place of any "#1" that begins it. */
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

    /** Returns where an answer such as "-> 190" begins at the end of the line, or -1 if there is none. */
    static int markedAnswer(String line) {
        if (line.indexOf('>') < 0 && line.indexOf('→') < 0) { // this test is far quicker than the pattern
            return -1;
        }
        Matcher arrow = ARROW.matcher(line);
        return arrow.find() && !line.substring(0, arrow.start()).matches(".*(#|//).*") ? arrow.start() : -1;
    }

    private static String uncommented(String line) {
        return COMMENT.split(line, 2)[0];
    }
}
