package sharkyut.language;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import sharkyut.output.Platform;
import sharkyut.process.Command;
import sharkyut.process.Execution;

/**
 * C or C++. It compiles a copy in UTF-8, under a name whose ending every compiler knows and that is easy to find in
 * what the tools print.
 *
 * @param variable the one that picks the compiler
 * @param flags the variable that adds options
 */
record CFamily(
        List<String> endings, String variable, String flags, String standard, String newest, List<String> compilers)
        implements Language {
    static final CFamily CPP = new CFamily(
            List.of("cpp", "cc", "cxx"), "CXX", "CXXFLAGS", "gnu++17", "gnu++2b", List.of("g++", "clang++", "c++"));
    static final CFamily C = new CFamily(List.of("c"), "CC", "CFLAGS", "gnu11", "gnu2x", List.of("gcc", "clang", "cc"));

    /** The judge defines ONLINE_JUDGE and BOJ, and people hide their freopen behind them. */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        Command compiler = Workshop.tool(variable, compilers.get(0), compilers.toArray(String[]::new));
        if (compiler.words().stream().noneMatch(word -> word.startsWith("-std="))) {
            compiler = compiler.plus("-std=" + standard);
        }
        Path copy = workshop.write(CReports.COPY + "." + endings.get(0), source.text());
        compiler = compiler.plus(
                        "-O2",
                        "-DONLINE_JUDGE",
                        "-DBOJ",
                        "-iquote",
                        source.folder().toString())
                .plus(linkOptions())
                .plus(copy.toString(), "-lm")
                .plus(Workshop.wordsOf(flags));
        var binary = new CBinary(source, compiler, workshop);
        workshop.announce(compiler);
        Execution compiled = binary.compile();
        if (compiled.exitCode() != 0) {
            throw workshop.refusal(source, copy, compiled, hint(compiled.stderr(), compiler, workshop));
        }
        return binary;
    }

    /** MinGW's DLLs are seldom on the PATH. Linux takes the stack's size from the shell, and the others from here. */
    private static String[] linkOptions() {
        if (Platform.WINDOWS) {
            return new String[] {"-static", "-Wl,--stack," + JUDGE_STACK};
        }
        return Platform.MAC ? new String[] {"-Wl,-stack_size,0x" + Long.toHexString(JUDGE_STACK)} : new String[0];
    }

    private String hint(String errors, Command compiler, Workshop workshop) throws IOException {
        if (Pattern.compile("fatal error: .?bits/stdc\\+\\+\\.h")
                .matcher(errors)
                .find()) {
            return say("build.no-bits");
        }
        if (Pattern.compile("(error|undefined).*\\b\\w*(scanf|printf)_s\\b")
                .matcher(errors)
                .find()) {
            return say("build.visual-studio");
        }
        boolean compiles = errors.contains("error:")
                && !errors.contains("ld returned")
                && !errors.contains("linker")
                && workshop.compile(compiler.plus("-std=" + newest, "-fsyntax-only"))
                                .exitCode()
                        == 0;
        return compiles ? say("build.newer-standard", flags + "=-std=" + newest) : "";
    }
}
