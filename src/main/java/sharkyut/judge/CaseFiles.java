package sharkyut.judge;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An input file and the answer files that go with it, by their paths within a folder or zip. One rule pairs them: the
 * paths are the same but for a word that says which is which, as in {@code 1.in} and {@code 1.out}, {@code input1.txt}
 * and {@code output1.txt}, or {@code in/1.txt} and {@code out/1.txt}.
 */
record CaseFiles(String name, String input, List<String> answers) {
    private static final String ROLE = "(?i)(?<![a-z])(in|input|입력|out|output|출력|ans|answer|정답|expected)s?(?![a-z])";
    private static final String INPUT_ROLE = "in.*|입력";
    private static final Pattern ANY_ROLE = Pattern.compile(ROLE);
    private static final Pattern LAST_ROLE = Pattern.compile(ROLE + "(?!.*" + ROLE + ")");
    private static final Pattern DATA_FILE = Pattern.compile("(?is).*(\\.txt|\\." + ROLE + "|/[^./]*)");
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    /** What an input and its answer have in common, from the closest likeness to the loosest. */
    private static final List<UnaryOperator<String>> KEYS = List.of(
            path -> LAST_ROLE.matcher(composed(path)).replaceAll("*"),
            path -> LAST_ROLE.matcher(composed(path)).replaceAll("*").toLowerCase(Locale.ROOT),
            path -> ANY_ROLE.matcher(composed(path)).replaceAll("*").toLowerCase(Locale.ROOT));

    /** The inputs among some files, in natural order: 2 comes before 10. */
    static List<CaseFiles> among(Collection<String> files) {
        List<Map<String, List<String>>> answersByKey = KEYS.stream()
                .map(key -> files.stream().filter(CaseFiles::isAnswer).collect(Collectors.groupingBy(key)))
                .toList();
        List<CaseFiles> found = new ArrayList<>();
        for (String path : files) {
            if (role(path).matches(INPUT_ROLE)) {
                List<String> answers = IntStream.range(0, KEYS.size())
                        .mapToObj(i -> answersByKey.get(i).get(KEYS.get(i).apply(path)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(List.of());
                found.add(new CaseFiles(
                        path.replaceFirst("(?i)(\\.in|/input\\.txt|(\\.in)?\\.txt)$", ""), path, answers));
            }
        }
        return found.stream()
                .map(pair -> Map.entry(naturalKey(pair.name), pair))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    static boolean isAnswer(String path) {
        return !role(path).isEmpty() && !role(path).matches(INPUT_ROLE);
    }

    /** Other inputs without an answer are only named: a note that has "in" in its name must not stop a run. */
    boolean needsAnswer() {
        return input.matches("(?is).*\\.in|(.*/)?input\\.txt");
    }

    private static String role(String path) {
        Matcher role = LAST_ROLE.matcher(composed(path));
        return DATA_FILE.matcher("/" + composed(path)).matches() && role.find()
                ? role.group().toLowerCase(Locale.ROOT)
                : "";
    }

    /** macOS spells a Korean syllable in a name as its letters. */
    private static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    /** With its length in front, a number sorts as text the way it does as a number. */
    private static String naturalKey(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> (1000 + number.group(1).length()) + number.group(1));
    }
}
