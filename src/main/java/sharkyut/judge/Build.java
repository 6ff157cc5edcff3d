package sharkyut.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.input.Decoder;
import sharkyut.output.Platform;

/** Turns a source file into a program. What it compiles lives in a temporary folder, until it is closed. */
public final class Build implements AutoCloseable {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
    private static final int LINES_SHOWN = 40;
    private static final int JAVA_SOURCE_LIMIT = 1024 * 1024;

    /** In a class file: the name "main", behind its length. */
    private static final String MAIN_METHOD = "\1\0\4main";

    private final Consumer<List<String>> commandUsed;
    private @Nullable Path folder;

    public Build(Consumer<List<String>> commandUsed) {
        this.commandUsed = commandUsed;
    }

    public Program of(Path source, Language language) throws IOException {
        if (!Files.isRegularFile(source)) {
            throw new BadInputException(
                    "file.unreadable",
                    source,
                    message(Files.exists(source) ? "file.not-regular" : "reason.NoSuchFileException"));
        }
        String file = (source.toString().matches("(?s)[-@].*") ? Path.of(".").resolve(source) : source).toString();
        return switch (language) {
            case PYTHON -> python(file);
            case CPP -> compiled(file, "CXX", "-std=gnu++17", "g++", "clang++", "c++");
            case C -> compiled(file, "CC", "-std=gnu11", "gcc", "clang", "cc");
            case JAVA -> java(source);
        };
    }

    /** On Windows, python3 is mostly the Store's stand-in. */
    private Program python(String file) throws BadInputException {
        String python = Platform.WINDOWS
                ? tool("Python 3", "py", "python", "python3")
                : tool("Python 3", "python3", "python", "pypy3");
        commandUsed.accept(List.of(python, file));
        return Program.of(List.of(python, file));
    }

    /** The judge defines ONLINE_JUDGE, and people hide their freopen behind it. */
    private Program compiled(String file, String variable, String standard, String... compilers) throws IOException {
        String chosen = System.getenv().getOrDefault(variable, "").strip();
        List<String> command = new ArrayList<>(
                chosen.isEmpty()
                        ? List.of(tool(compilers[0], compilers))
                        : new File(chosen).isFile() ? List.of(chosen) : List.of(chosen.split("\\s+")));
        if (Program.locate(command.get(0)).isEmpty() && !command.get(0).endsWith(".exe")) {
            throw new BadInputException("build.bad-variable", variable, command.get(0));
        }
        if (!chosen.contains("-std=")) {
            command.add(standard);
        }
        String program =
                folder().resolve(Platform.WINDOWS ? "program.exe" : "program").toString();
        command.addAll(List.of("-O2", "-DONLINE_JUDGE", "-o", program, file, "-lm"));
        compile(Program.of(command), file);
        return Program.of(List.of(program));
    }

    /**
     * Compiles a copy. It is in UTF-8, whatever became of the comments, and its classes are not public, so that the
     * file may have any name. Both commands keep our locale, in which a class may have a Korean name.
     */
    private Program java(Path source) throws IOException {
        Path ours = Path.of(System.getProperty("java.home"), "bin", "javac");
        String javac = tool("JDK", ours.toString(), "javac");
        Path copy = folder().resolve(FilenameUtils.getBaseName(source.toString()) + ".java");
        if (Files.size(source) > JAVA_SOURCE_LIMIT) {
            throw new BadInputException("build.too-large", source);
        }
        try (Reader text = Decoder.decode(Files.newInputStream(source))) {
            Files.writeString(
                    copy,
                    IOUtils.toString(text)
                            .replaceAll(
                                    "\\bpublic(?=\\s+((final|abstract)\\s+)?(class|record|enum|interface)\\s)",
                                    "      "));
        }
        String classes = folder().toString();
        compile(new Program(List.of(javac, "-encoding", "UTF-8", "-d", classes, copy.toString()), false), source);
        String java = javac.substring(0, javac.length() - 1);
        return new Program(List.of(java, "-DONLINE_JUDGE=1", "-cp", classes, mainClass(source)), false);
    }

    /** Of several, the judge would take Main. */
    private String mainClass(Path source) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder())) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                if (Files.readString(file, ISO_8859_1).contains(MAIN_METHOD)) {
                    names.add(FilenameUtils.removeExtension(
                                    folder().relativize(file).toString())
                            .replace(File.separatorChar, '.'));
                }
            }
        }
        for (String preferred : List.of("Main", FilenameUtils.getBaseName(source.toString()))) {
            Predicate<String> matches = name -> ("." + name).endsWith("." + preferred);
            if (names.stream().anyMatch(matches)) {
                names.removeIf(matches.negate());
            }
        }
        if (names.size() != 1) {
            throw new BadInputException(
                    names.isEmpty() ? "build.no-main" : "build.many-mains", source, String.join(", ", names));
        }
        return names.get(0);
    }

    private void compile(Program compiler, Object source) throws IOException {
        commandUsed.accept(compiler.command());
        Execution run = compiler.execute("", TIME_LIMIT, OutputStream.nullOutputStream());
        if (run.exitCode() != 0) {
            String words = (run.stdout() + run.stderr())
                    .replace(folder() + File.separator, "")
                    .lines()
                    .limit(LINES_SHOWN)
                    .collect(Collectors.joining("\n"));
            throw new BadInputException(
                    message(run.limitHit() == Verdict.TLE ? "build.slow" : "build.failed", source), words);
        }
    }

    private static String tool(String toInstall, String... names) throws BadInputException {
        return Stream.of(names)
                .filter(name -> Program.locate(name).isPresent())
                .findFirst()
                .orElseThrow(() -> new BadInputException("build.missing", new File(names[0]).getName(), toInstall));
    }

    private synchronized Path folder() throws IOException {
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
