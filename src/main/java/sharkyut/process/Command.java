package sharkyut.process;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.system.Platform;

/** Words to run, the variables to set for them, and any size for the stack. An empty variable is unset. */
public record Command(List<String> words, Map<String, String> variables, long stackBytes) {
    /** In the locale that the launcher set. The first word must name a file that can be run. */
    public static Command of(List<String> words) throws BadInputException {
        String name = words.get(0);
        String key = new File(name).getParent() != null && new File(name).isFile()
                ? "run.not-executable"
                : name.contains(" ") ? "run.quoted" : "run.missing";
        File file = locate(name).orElseThrow(() -> new BadInputException(key, name));
        List<String> found = new ArrayList<>(words);
        found.set(0, Platform.WINDOWS ? file.getPath() : name); // Windows would miss a .bat
        return new Command(found, Map.of(), 0);
    }

    /** The file that a shell would run for this name. */
    public static Optional<File> locate(String name) {
        String path = (Platform.WINDOWS ? ".;" : "")
                + System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
        List<String> endings = Platform.WINDOWS && !name.matches("(?i).*\\.(exe|com|bat|cmd)")
                ? List.of(".exe", ".com", ".bat", ".cmd")
                : List.of("");
        Stream<File> places = new File(name).getParent() != null
                ? Stream.of(new File(name))
                : Stream.of(path.split(File.pathSeparator)).map(folder -> new File(folder, name));
        return places.flatMap(place -> endings.stream().map(ending -> new File(place + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    public Command plus(String... more) {
        return new Command(Stream.concat(words.stream(), Stream.of(more)).toList(), variables, stackBytes);
    }

    /** Options that have no spaces in them. */
    public Command options(String spaced) {
        return plus(spaced.split(" "));
    }

    public Command with(String variable, String value) {
        Map<String, String> all = new HashMap<>(variables);
        all.put(variable, value);
        return new Command(words, all, stackBytes);
    }

    public Command inUserLocale() {
        return with("LC_ALL", Platform.userLocale());
    }

    /** Lets the stack grow to this size, or as far as the system allows. Windows takes the size from the linker. */
    public Command withStack(long bytes) {
        return new Command(words, variables, bytes);
    }

    /**
     * The input is a file, as at the judge, where programs size or map it. With none, stdin stays open and silent. All
     * of stderr is copied to the log.
     */
    public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
        var builder = new ProcessBuilder(Platform.WINDOWS ? words : bounded(limits));
        variables.forEach(
                (name, value) -> builder.environment().compute(name, (key, old) -> value.isEmpty() ? null : value));
        try {
            return Execution.of(ProcessTree.start(builder, input), limits, log);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** The system ends a program that outlasts us, as after Ctrl-Z or SIGKILL. The words reach it untouched. */
    private List<String> bounded(Limits limits) {
        long seconds = Limits.allCores(limits.time()).toSeconds();
        String stack = "ulimit -Ss " + stackBytes / 1024 + " 2>/dev/null || ulimit -Ss $(ulimit -Hs); ";
        String script = "ulimit -t " + seconds + " 2>/dev/null; " + (stackBytes == 0 ? "" : stack);
        return Stream.concat(Stream.of("/bin/sh", "-c", script + "exec \"$@\"", "sh"), words.stream())
                .toList();
    }
}
