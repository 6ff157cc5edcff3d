package sharkyut.judge;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An input file and the answer files that go with it, by their paths within a folder or zip. One rule pairs them: the
 * paths are the same but for the words that say which is which, as in {@code 1.in} and {@code 1.out},
 * {@code input1.txt} and {@code output1.txt}, or {@code in/1.txt} and {@code out/1.txt}.
 */
record CaseFiles(String name, String input, List<String> answers) {
    private static final String ROLE = "(?i)(?<![a-z])(in|input|입력|out|output|출력|ans|answer|정답|expected)s?(?![a-z])";
    private static final String INPUT_ROLE = "in.*|입력";
    private static final Pattern ANY_ROLE = Pattern.compile(ROLE);
    private static final Pattern LAST_ROLE = Pattern.compile(ROLE + "(?!.*" + ROLE + ")");
    private static final Pattern DATA_FILE = Pattern.compile("(?is).*(\\.txt|\\." + ROLE + "|/[^./]*)");
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    /** The inputs among some files, in natural order: 2 comes before 10. */
    static List<CaseFiles> among(Collection<String> files) {
        Map<String, List<String>> answers =
                files.stream().filter(CaseFiles::isAnswer).collect(Collectors.groupingBy(CaseFiles::withoutRoles));
        return files.stream()
                .filter(path -> role(path).matches(INPUT_ROLE))
                .map(path -> new CaseFiles(
                        path.replaceFirst("(?i)(\\.in|/input\\.txt|(\\.in)?\\.txt)$", ""),
                        path,
                        closest(path, answers.getOrDefault(withoutRoles(path), List.of()))))
                .sorted(Comparator.comparing(pair -> naturalKey(pair.name)))
                .toList();
    }

    private static String withoutRoles(String path) {
        return ANY_ROLE.matcher(composed(path)).replaceAll("*").toLowerCase(Locale.ROOT);
    }

    /** Of the answer files that fit by name, keeps those whose path begins most like the input's. */
    private static List<String> closest(String input, List<String> answers) {
        ToIntFunction<String> shared = answer -> Arrays.mismatch(input.toCharArray(), answer.toCharArray());
        int most = answers.stream().mapToInt(shared).max().orElse(0);
        return answers.stream()
                .filter(answer -> shared.applyAsInt(answer) == most)
                .toList();
    }

    static boolean isAnswer(String path) {
        return !role(path).isEmpty() && !role(path).matches(INPUT_ROLE);
    }

    /** Only these names must have an answer file, since a note that has "in" in its name must not stop a run. */
    boolean needsAnswer() {
        return input.matches("(?is).*\\.in|(.*/)?input\\.txt");
    }

    private static String role(String path) {
        Matcher role = LAST_ROLE.matcher(composed(path));
        return DATA_FILE.matcher("/" + composed(path)).matches() && role.find()
                ? role.group().toLowerCase(Locale.ROOT)
                : "";
    }

    /** macOS stores a Korean syllable in a file name as its separate letters, which this joins again. */
    private static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    /** With its length in front, a number sorts as text the way it does as a number. */
    private static String naturalKey(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(number -> (1000 + number.group(1).length()) + number.group(1));
    }
}
