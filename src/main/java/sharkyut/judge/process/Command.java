package sharkyut.judge.process;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.system.Platform;

/**
 * A command line to run, and its surroundings.
 *
 * @param variables the environment variables to set, of which an empty one is unset
 * @param stackBytes the size that the stack may grow to, or 0 to leave it as it is
 * @param encoding the one that its output is read in
 */
public record Command(List<String> words, Map<String, String> variables, long stackBytes, Charset encoding) {
    /** Makes a command that inherits our locale. The first word must name a file that can be run. */
    public static Command of(List<String> words) throws BadInputException {
        String name = words.get(0);
        String key = new File(name).getParent() != null && new File(name).isFile()
                ? "run.not-executable"
                : name.contains(" ") ? "run.quoted" : "run.missing";
        List<String> found = new ArrayList<>(words);
        found.set(0, locate(name).orElseThrow(() -> new BadInputException(key, name)));
        return new Command(found, Map.of(), 0, Platform.encoding());
    }

    /** Finds what a shell would run for this name. On Windows the current folder comes first. */
    public static Optional<String> locate(String name) {
        boolean mayBeHere = Platform.WINDOWS && new File(name).getParent() == null;
        return installed(mayBeHere ? ".\\" + name : name).or(() -> installed(name));
    }

    /** Finds a tool on the PATH. A file of that name in the current folder must not stand in for it. */
    public static Optional<String> installed(String name) {
        String path = System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
        List<String> endings = Platform.WINDOWS && !name.matches("(?i).*\\.(exe|com|bat|cmd)")
                ? List.of(".exe", ".com", ".bat", ".cmd")
                : List.of("");
        Stream<File> places = new File(name).getParent() != null
                ? Stream.of(new File(name))
                : Stream.of(path.split(File.pathSeparator)).map(folder -> new File(folder, name));
        return places.flatMap(place -> endings.stream().map(ending -> new File(place + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .map(file -> Platform.WINDOWS ? file.getPath() : name); // Windows needs a .bat's whole name
    }

    public Command plus(String... more) {
        return new Command(Stream.concat(words.stream(), Stream.of(more)).toList(), variables, stackBytes, encoding);
    }

    /** Adds options, given as one text that is split at its spaces. */
    public Command options(String spaced) {
        return plus(spaced.split(" "));
    }

    public Command with(String variable, String value) {
        Map<String, String> all = new HashMap<>(variables);
        all.put(variable, value);
        return new Command(words, all, stackBytes, encoding);
    }

    public Command inUserLocale() {
        return with("LC_ALL", Platform.userLocale());
    }

    /** Lets the stack grow to this size, or as far as the system allows. Windows takes the size from the linker. */
    public Command withStack(long bytes) {
        return new Command(words, variables, bytes, encoding);
    }

    public Command writing(Charset charset) {
        return new Command(words, variables, stackBytes, charset);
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
            return Execution.of(ProcessTree.start(builder, input), limits, encoding, log);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /**
     * Puts the command under the system's own limits, which end it even if we are suspended or killed. They also keep a
     * crash from writing a core file over one of the user's. The words reach the program untouched.
     */
    private List<String> bounded(Limits limits) {
        long seconds = Limits.allCores(limits.time()).toSeconds();
        String stack = "ulimit -Ss " + stackBytes / 1024 + " 2>/dev/null || ulimit -Ss $(ulimit -Hs); ";
        String script = "ulimit -c 0; ulimit -t " + seconds + " 2>/dev/null; " + (stackBytes == 0 ? "" : stack);
        return Stream.concat(Stream.of("/bin/sh", "-c", script + "exec \"$@\"", "sh"), words.stream())
                .toList();
    }
}
