package sharkyut.judge;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sharkyut.output.Platform;

/**
 * The user's program: started afresh for each case, without a shell.
 *
 * @param userLocale whether it gets the user's own locale, and not the one that the launcher set
 */
public record Program(List<String> command, boolean userLocale) implements Contestant {
    /** The command as the user gave it. Windows itself would look only for an .exe, and never for a .bat. */
    public static Program of(List<String> command) {
        List<String> words = new ArrayList<>(command);
        if (Platform.WINDOWS && FilenameUtils.getExtension(words.get(0)).isEmpty()) {
            locate(words.get(0)).ifPresent(file -> words.set(0, file.getPath()));
        }
        return new Program(words, true);
    }

    /** The file that a shell would run for this name. */
    static Optional<File> locate(String name) {
        String path = (Platform.WINDOWS ? ".;" : "")
                + System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
        List<String> endings = Platform.WINDOWS ? List.of(".exe", ".com", ".bat", ".cmd") : List.of("");
        Stream<File> places = new File(name).getParent() != null
                ? Stream.of(new File(name))
                : Stream.of(path.split(File.pathSeparator)).map(folder -> new File(folder, name));
        return places.flatMap(place -> endings.stream().map(ending -> new File(place + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    @Override
    public Result run(Case testCase, Duration limit, OutputStream log) throws IOException {
        return Result.of(testCase, execute(testCase.input(), limit, log));
    }

    Execution execute(String input, Duration limit, OutputStream log) throws IOException {
        var builder = new ProcessBuilder(command);
        if (userLocale) {
            builder.environment()
                    .compute("LC_ALL", (name, ours) -> Platform.userLocale().isEmpty() ? null : Platform.userLocale());
        }
        Execution run = Execution.of(builder, input, limit, log);
        ProcessTree.checkStarted(command.get(0), run);
        return run;
    }
}
