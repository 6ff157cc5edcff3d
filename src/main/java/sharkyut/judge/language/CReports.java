package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sharkyut.output.Message;

/** Reads what GCC, Clang and their sanitizers print. */
final class CReports {
    /** What the copy that is compiled is called, without its ending. */
    static final String COPY = "sharkyut-solution";

    private static final String PLACE = COPY + "\\.\\w+:(\\d+)(?::\\d+)?";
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
    private static final Pattern INDEX = Pattern.compile("index (-?\\d+) out of bounds for type '(.*)'");

    private CReports() {}

    static List<Fault> warnings(SourceFile source, String report) {
        List<Fault> faults = new ArrayList<>();
        for (Map.Entry<String, String> kind : WARNINGS) {
            Matcher warning = Pattern.compile(PLACE + ": (?:warning|error): (?=.*(?:" + kind.getValue() + "))(.*)")
                    .matcher(report);
            while (warning.find() && faults.size() < WARNINGS_SHOWN) {
                String words = warning.group(warning.groupCount()).replaceFirst(" \\[-W.*", "");
                faults.add(new Fault(
                        source, Integer.parseInt(warning.group(1)), Fault.Kind.WARNING, message(kind.getKey(), words)));
            }
        }
        return faults.stream().distinct().toList();
    }

    /** Reads a sanitizer's first report, at the innermost line of the user's file. A bare signal is left out. */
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
            Fault.Kind kind = address.equals("stack-overflow") ? Fault.Kind.ENDLESS_RECURSION : Fault.Kind.CHECK;
            return line == 0 && address.matches("[A-Z]+")
                    ? Optional.empty()
                    : Optional.of(new Fault(source, line, kind, message(key, address)));
        }
        String words = Objects.requireNonNullElse(found.group("undefined"), found.group("other"));
        Matcher index = INDEX.matcher(words);
        String key = words.matches(".*(__\\w+ <.*failed|out of bounds).*")
                ? "fault.container"
                : words.contains("value-returning") ? "fault.no-return" : "fault.verbatim";
        Message what = index.find()
                ? message("fault.index", index.group(1), index.group(2))
                : message(key, words.replaceAll("0x\\p{XDigit}+", "0x...").replaceAll("\\s+", " "));
        return Optional.of(new Fault(source, line, Fault.Kind.CHECK, what));
    }
}
