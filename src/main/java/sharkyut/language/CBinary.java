package sharkyut.language;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Platform;
import sharkyut.process.Command;
import sharkyut.process.Execution;
import sharkyut.process.Limits;

/** A C or C++ program, which is built again for each tool that is asked about it. */
final class CBinary implements Program {
    /** Each is tried if the one before does not link. MinGW has only the last. */
    private static final List<String> SANITIZERS =
            List.of("-fsanitize=address,undefined", "-fsanitize=undefined", "-fno-sanitize=all");

    private static final Duration SECOND_BUILD = Duration.ofSeconds(30);

    private final SourceFile source;
    private final Command compiler;
    private final Workshop workshop;
    private final Map<String, Optional<String>> builds = new HashMap<>();
    private @Nullable List<Fault> warnings;

    CBinary(SourceFile source, Command compiler, Workshop workshop) {
        this.source = source;
        this.compiler = compiler;
        this.workshop = workshop;
    }

    Execution compile() throws IOException {
        return workshop.compile(compiler.plus("-o", file("program")).inUserLocale());
    }

    private String file(String name) throws IOException {
        return workshop.folder()
                .resolve(name + (Platform.WINDOWS ? ".exe" : ""))
                .toString();
    }

    private static Command start(String... words) throws IOException {
        return Command.of(List.of(words)).inUserLocale().withStack(Language.JUDGE_STACK);
    }

    @Override
    public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
        return start(file("program")).run(input, limits, log);
    }

    /** LeakSanitizer would fail right programs. A failed assertion gives its line only if the abort is handled. */
    @Override
    public List<Fault> faults(String input, String stderr, Limits limits) throws IOException {
        if (warnings == null) {
            Command strict = compiler.plus("-Wall", "-Wempty-body", "-S", "-o", file("warnings"));
            warnings = CReports.warnings(
                    source,
                    workshop.compile(strict.with("LC_ALL", "C"), SECOND_BUILD).stderr());
        }
        Optional<String> checked = Optional.empty();
        for (int i = 0; i < SANITIZERS.size() && checked.isEmpty(); i++) {
            checked = debugBuild(
                    SANITIZERS.get(i), "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST");
            if (checked.isPresent() && i > 0) {
                workshop.note(
                        "build.no-sanitizers",
                        message(
                                Platform.MAC
                                        ? "build.use-clang"
                                        : Platform.WINDOWS ? "build.use-wsl" : "build.install-sanitizers"));
            }
        }
        if (checked.isEmpty()) {
            return warnings;
        }
        Execution run = start(checked.get())
                .with(
                        "ASAN_OPTIONS",
                        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:alloc_dealloc_mismatch=0")
                .with("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:allow_addr2line=1")
                .with("DEBUGINFOD_URLS", "")
                .run(input, limits.forTool(limits.time()), OutputStream.nullOutputStream());
        Optional<Fault> found = CReports.finding(source, run.stderr());
        Stream<Fault> others = warnings.stream()
                .filter(warning -> found.filter(
                                it -> it.what().key().equals(warning.what().key()))
                        .isEmpty());
        return Stream.concat(found.stream(), others).toList();
    }

    @Override
    public Optional<Program> watched() throws IOException {
        Optional<Command> debugger = Debugger.find(workshop);
        Optional<String> build = debugger.isEmpty() ? Optional.empty() : debugBuild();
        if (debugger.isPresent() && build.isEmpty()) {
            workshop.note("watch.no-build");
        }
        String file = CReports.COPY + "." + source.language().endings().get(0);
        return build.map(program -> debugger.orElseThrow()
                .plus(program)
                .with("SHARKYUT_FILE", file)
                .with("SHARKYUT_LINES", source.busyLines())::run);
    }

    private Optional<String> debugBuild(String... options) throws IOException {
        String key = String.join(" ", options);
        if (!builds.containsKey(key)) {
            String file = file("debug" + builds.size());
            Execution compiled = workshop.compile(
                    compiler.plus("-g", "-O0", "-w", "-o", file).plus(options), SECOND_BUILD);
            builds.put(key, Optional.of(file).filter(built -> compiled.exitCode() == 0));
        }
        return Objects.requireNonNull(builds.get(key));
    }
}
