package sharkyut.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.judge.process.ProcessTree;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;

/** Finds tools and runs compilers, in a temporary folder that lasts until it is closed. */
public final class Workshop implements AutoCloseable {
    private static final Limits COMPILER_LIMITS = Limits.of(Duration.ofMinutes(2));
    private static final int LINES_SHOWN = 40;

    private final Consumer<List<String>> commandUsed;
    private final Set<Message> notes = new CopyOnWriteArraySet<>();
    private @Nullable Path folder;

    public Workshop(Consumer<List<String>> commandUsed) {
        this.commandUsed = commandUsed;
    }

    public Program build(SourceFile source) throws IOException {
        return source.language().build(source, this);
    }

    /** The command in an environment variable, or else the first of these that is installed. */
    static Command tool(String variable, String toInstall, String... names) throws BadInputException {
        String chosen = System.getenv().getOrDefault(variable, "").strip();
        if (chosen.isEmpty()) {
            return Command.of(List.of(installed(toInstall, names)));
        }
        List<String> words = new File(chosen).isFile() ? List.of(chosen) : List.of(wordsOf(variable));
        if (Command.locate(words.get(0)).isEmpty()) {
            throw new BadInputException("build.bad-variable", variable, words.get(0));
        }
        return Command.of(words);
    }

    static String installed(String toInstall, String... names) throws BadInputException {
        return Stream.of(names)
                .flatMap(name -> Command.installed(name).stream())
                .findFirst()
                .orElseThrow(() -> new BadInputException("build.missing", new File(names[0]).getName(), toInstall));
    }

    static String[] wordsOf(String variable) {
        String value = System.getenv().getOrDefault(variable, "").strip();
        return value.isEmpty() ? new String[0] : value.split("\\s+");
    }

    /** Notes that a tool is missing or falls short, which the report then says once. */
    public void note(String key, Object... arguments) {
        notes.add(message(key, arguments));
    }

    public String notes() {
        return notes.stream().map(Columns::wrap).collect(Collectors.joining());
    }

    void announce(Command command) {
        commandUsed.accept(command.words());
    }

    /** A compiler's own temporary files go into the folder too, so that an interrupt leaves none. */
    Execution compile(Command compiler, Duration most) throws IOException {
        String here = folder().toString();
        return compiler.with("TMPDIR", here)
                .with("TMP", here)
                .run("", COMPILER_LIMITS.atMost(most), OutputStream.nullOutputStream());
    }

    public Execution compile(Command compiler) throws IOException {
        return compile(compiler, COMPILER_LIMITS.time());
    }

    /** The compiler's complaint about our copy of a file, as if it were about the file itself. */
    BadInputException refusal(SourceFile source, Path copy, Execution run, String hint) throws IOException {
        String words = (run.stdout() + run.stderr())
                .replace(copy.toString(), source.path().toString())
                .replace(folder() + File.separator, "")
                .lines()
                .limit(LINES_SHOWN)
                .map(Printable::line)
                .collect(Collectors.joining("\n", "", "\n"));
        String key = run.ending() == Execution.Ending.TIME ? "build.slow" : "build.failed";
        return new BadInputException(BadInputException.Kind.COMPILE_ERROR, message(key, source.path()), words + hint);
    }

    /** The refusal for a compiler that cannot open a path with Korean in it, which is no fault of the program's. */
    static BadInputException unusableFolder() {
        return new BadInputException("build.temporary-folder", System.getProperty("java.io.tmpdir"));
    }

    Path write(String name, String text) throws IOException {
        Path file = folder().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Copies a resource that lies beside a class into the folder, and returns the copy's path. */
    public String unpack(Class<?> beside, String name) throws IOException {
        return write(name, IOUtils.toString(beside.getResource(name), UTF_8)).toString();
    }

    public synchronized Path folder() throws IOException {
        if (folder == null) {
            ProcessTree.atExit(this::close);
            folder = Files.createTempDirectory("sharkyut-");
        }
        return folder;
    }

    @Override
    public synchronized void close() {
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
