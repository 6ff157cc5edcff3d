package sharkyut.language;

import static sharkyut.output.Message.message;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sharkyut.output.Message;

/** Reads what GCC, Clang and their sanitizers print. */
final class CReports {
    /** What the copy that is compiled is called, without its ending. */
    static final String COPY = "sharkyut-solution";

    private static final String PLACE = COPY + "\\.\\w+:(\\d+)(?::(\\d+))?";
    private static final int WARNINGS_SHOWN = 3;

    /** The warnings that mean a bug, the surest first. Those about style are not among them. */
    private static final List<Map.Entry<String, String>> WARNINGS = List.of(
            Map.entry("fault.no-return", "-Wreturn-type]"),
            Map.entry("fault.unset", "-Wuninitialized]"),
            Map.entry("fault.assignment", "assignment used as truth value|assignment as a condition"),
            Map.entry(
                    "fault.warning",
                    "X<=Y<=Z|-W(array-bounds|aggressive-loop|div|bool-compare|sizeof-|memset-|unused-value"
                            + "|unused-comparison|empty-body|return-local-addr|return-stack)"),
            Map.entry("fault.maybe-unset", "-W(maybe|sometimes)-uninitialized]"));

    private static final Pattern FINDING =
            Pattern.compile("(?m)^.*?(?:runtime error: (?<undefined>.*)|ERROR: AddressSanitizer: (?<address>\\S+)"
                    + "|(?<other>Assertion .*failed.*|terminate called .*(\\R +what.*)?|terminating .*exception.*))");
    private static final Pattern INDEX = Pattern.compile("index (-?\\d+) out of bounds for type '(.*?) ?(\\[.*)'");

    private CReports() {}

    static List<Fault> warnings(SourceFile source, String report) {
        List<MatchResult> all = Pattern.compile(PLACE + ": (?:warning|error): (.*)")
                .matcher(report)
                .results()
                .toList();
        return WARNINGS.stream()
                .flatMap(kind -> all.stream()
                        .filter(warning -> Pattern.compile(kind.getValue())
                                .matcher(warning.group(3))
                                .find())
                        .map(warning -> new Fault(
                                source,
                                Integer.parseInt(warning.group(1)),
                                message(kind.getKey(), warning.group(3).replaceFirst(" \\[-W.*", "")),
                                false)))
                .distinct()
                .limit(WARNINGS_SHOWN)
                .toList();
    }

    /** The first report, at the innermost line of the user's file. A bare signal with no line says nothing new. */
    static Optional<Fault> finding(SourceFile source, String report) {
        Matcher found = FINDING.matcher(report);
        if (!found.find()) {
            return Optional.empty();
        }
        Matcher place = Pattern.compile(PLACE).matcher(report);
        int line = place.find(found.start()) ? Integer.parseInt(place.group(1)) : 0;
        String address = found.group("address");
        if (address != null) {
            String key = Message.exists("asan." + address) ? "asan." + address : "asan.other";
            return line == 0 && address.matches("[A-Z]+")
                    ? Optional.empty()
                    : Optional.of(new Fault(source, line, message(key, address), true));
        }
        String words = Objects.requireNonNullElse(found.group("undefined"), found.group("other"));
        Matcher index = INDEX.matcher(words);
        Message what = message(
                words.matches(".*__\\w+ <.*failed.*")
                        ? "fault.container"
                        : words.contains("value-returning") ? "fault.no-return" : "fault.verbatim",
                words.replaceAll("0x\\p{XDigit}+", "0x...").replaceAll("\\s+", " "));
        if (index.find()) {
            String array = line > 0 && place.group(2) != null
                    ? arrayAt(source.line(line), Integer.parseInt(place.group(2)))
                    : "";
            what = message("fault.index", index.group(1), index.group(2) + " " + array + index.group(3));
        }
        return Optional.of(new Fault(source, line, what, true));
    }

    /** GCC points at one of the index's brackets. Gives the name before the opening one, if there is one. */
    private static String arrayAt(String code, int column) {
        int open = column - 1;
        if (!code.startsWith("]", open) && !code.startsWith("[", open)) {
            return "";
        }
        for (int depth = code.startsWith("]", open) ? 1 : 0; depth > 0 && open > 0; ) {
            char c = code.charAt(--open);
            depth += c == ']' ? 1 : c == '[' ? -1 : 0;
        }
        return code.substring(0, open).replaceFirst("^.*?(\\w*)$", "$1");
    }
}
