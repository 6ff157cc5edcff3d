package sharkyut.stress.watch;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Command;

/**
 * What a debugger looks at, and at which lines of the source it stops.
 *
 * @param variables {@code boards}, {@code numbers}, or the name that one variable had in a recording of all numbers
 */
public record Focus(String variables, Predicate<String> stopsAt) {
    /** Matches a loop's header and the start of a declaration, in C and Java. Neither changes a board. */
    private static final Pattern HARMLESS = Pattern.compile(
            "for\\s*\\([^;]*;[^;]*;[^()]*\\)|\\b(?!else|do)\\w+[>\\]]*[\\s&*]+\\w+\\s*=(?!=)|,\\s*\\w+\\s*=(?!=)");

    /** Matches a store, a call, or the end of a function that may have made one. */
    private static final Pattern MAY_CHANGE_A_BOARD = Pattern.compile(
            "(?<![=!<>])=(?!=)|\\+\\+|--|>>|\\breturn\\b|^[^{]*}\\s*$" + "|\\b(?!(if|while|get|size)\\b)\\w+\\s*\\(");

    /** Looks at whatever may be a board. It skips the lines that change nothing, which are most of those that run. */
    public static final Focus BOARDS = new Focus(
            "boards",
            line -> MAY_CHANGE_A_BOARD
                    .matcher(HARMLESS.matcher(line).replaceAll(" "))
                    .find());

    /** Looks at every number and short list, at the lines that add. */
    public static final Focus NUMBERS =
            new Focus("numbers", line -> line.replace("++", "").contains("+"));

    /** Looks at one variable, at the lines that have one of these words. */
    public static Focus on(String variable, List<String> words) {
        return new Focus(
                variable, line -> Stream.of(line.split("[^\\p{L}\\p{N}_$]+")).anyMatch(words::contains));
    }

    /** Passes this focus to a debugger's command, in environment variables. */
    Command tell(Command watcher, SourceFile source, Workshop workshop) throws IOException {
        List<String> lines = source.text().lines().toList();
        String stops = IntStream.rangeClosed(1, lines.size())
                .filter(number -> stopsAt.test(lines.get(number - 1)))
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        return watcher.with("SHARKYUT_FOCUS", variables)
                .with("SHARKYUT_LINES", stops)
                .with("SHARKYUT_FOLDER", workshop.folder().toString());
    }
}
