package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.system.Platform;

/** A C or C++ program. It is built again with other options for the sanitizers, the warnings and the debugger. */
public final class CBinary implements Program {
    /** Each option is tried if the one before does not link. MinGW has no sanitizer, and gets only the assertions. */
    private static final List<String> SANITIZERS =
            List.of("-fsanitize=address,undefined", "-fsanitize=undefined", "-g");

    private static final String LIBCXX_ASSERTIONS = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

    /** LeakSanitizer would fail right programs. A failed assertion gives its line only if its signal is handled. */
    private static final String ASAN =
            "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1";

    private static final String UBSAN = "halt_on_error=1:print_stacktrace=1:allow_addr2line=1";
    private static final Duration SECOND_BUILD = Duration.ofSeconds(30);

    private final SourceFile source;
    private final Command compiler;
    private final Workshop workshop;
    private final Map<String, Optional<String>> builds = new HashMap<>();

    CBinary(SourceFile source, Command compiler, Workshop workshop) {
        this.source = source;
        this.compiler = compiler;
        this.workshop = workshop;
    }

    public Workshop workshop() {
        return workshop;
    }

    /** The name of the copy that is compiled, by which the tools know the source. */
    public String copyName() {
        return CReports.COPY + "." + source.language().endings().get(0);
    }

    Execution compile() throws IOException {
        return workshop.compile(compiler.plus("-o", file("program")).inUserLocale());
    }

    private String file(String name) throws IOException {
        return workshop.folder()
                .resolve(name + (Platform.WINDOWS ? ".exe" : ""))
                .toString();
    }

    public static Command start(String... words) throws IOException {
        return Command.of(List.of(words))
                .inUserLocale()
                .with("DEBUGINFOD_URLS", "")
                .withStack(Language.JUDGE_STACK);
    }

    @Override
    public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
        return start(file("program")).run(input, limits, log);
    }

    /** The compiler's warnings are asked for only if no sanitizer sees something happen. */
    @Override
    public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) throws IOException {
        Optional<String> checked = Optional.empty();
        for (int i = 0; i < SANITIZERS.size() && checked.isEmpty(); i++) {
            checked = debugBuild(SANITIZERS.get(i), "-D_GLIBCXX_ASSERTIONS", LIBCXX_ASSERTIONS);
            if (checked.isPresent() && i > 0) {
                workshop.note("build.no-sanitizers", message("build.sanitizers." + Platform.NAME));
            }
        }
        if (checked.isPresent()) {
            Command sanitized = start(checked.get()).with("ASAN_OPTIONS", ASAN).with("UBSAN_OPTIONS", UBSAN);
            Execution run = sanitized.run(input, limits.forTool(limits.time()), OutputStream.nullOutputStream());
            Optional<Fault> found = CReports.finding(source, run.stderr());
            if (found.isPresent()) {
                return List.of(found.get());
            }
        }
        Command strict = compiler.plus("-Wall", "-Wempty-body", "-S", "-o", file("warnings"))
                .with("LC_ALL", "C");
        return CReports.warnings(source, workshop.compile(strict, SECOND_BUILD).stderr());
    }

    /** The path of a build with debug information and these options, unless it does not compile. */
    public Optional<String> debugBuild(String... options) throws IOException {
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
