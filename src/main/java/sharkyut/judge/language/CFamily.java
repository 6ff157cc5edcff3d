package sharkyut.judge.language;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.system.Platform;

/**
 * C or C++. It compiles a copy in UTF-8, under a name whose ending every compiler knows and that is easy to find in
 * what the tools print.
 *
 * @param variable the environment variable that picks the compiler
 * @param flags the environment variable that adds options
 * @param standards the judge's language standard, and those that an older compiler may take instead
 */
record CFamily(
        List<String> endings,
        String variable,
        String flags,
        List<String> standards,
        String newest,
        List<String> compilers)
        implements Language {
    static final CFamily CPP = new CFamily(
            List.of("cpp", "cc", "cxx"),
            "CXX",
            "CXXFLAGS",
            List.of("gnu++17", "gnu++14", "gnu++11"),
            "gnu++2b",
            List.of("g++", "clang++", "c++"));
    static final CFamily C = new CFamily(
            List.of("c"), "CC", "CFLAGS", List.of("gnu11", "gnu99"), "gnu2x", List.of("gcc", "clang", "cc"));

    @Override
    public Allowance allowance() {
        return Allowance.NATIVE;
    }

    /** The judge defines ONLINE_JUDGE and BOJ, and people hide their freopen behind them. */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        Command tool = Workshop.tool(variable, compilers.get(0), compilers.toArray(String[]::new));
        if (tool.words().stream().noneMatch(word -> word.startsWith("-std="))) {
            tool = tool.plus("-std=" + standard(tool, workshop));
        }
        workshop.announce(tool.plus("-O2").plus(Workshop.wordsOf(flags)));
        Path copy = workshop.write(CReports.COPY + "." + endings.get(0), source.text());
        String headers = new File(workshop.unpack(CFamily.class, "include/bits/stdc++.h"))
                .getParentFile()
                .getParent();
        Command compiler = tool.options("-O2 -DONLINE_JUDGE -DBOJ")
                .plus("-iquote", source.folder().toString(), "-idirafter", headers, copy.toString(), "-lm")
                .plus(linkOptions())
                .plus(Workshop.wordsOf(flags));
        var binary = new CBinary(source, compiler, workshop);
        Execution compiled = binary.compile();
        if (compiled.exitCode() != 0 && failsInThisFolder(tool, workshop)) {
            throw Workshop.unusableFolder();
        }
        if (compiled.exitCode() != 0) {
            throw workshop.refusal(source, copy, compiled, hint(compiled.stderr(), compiler, workshop));
        }
        return binary;
    }

    /** Some builds of MinGW can make no program at all if the temporary folder's path has Korean in it. */
    private boolean failsInThisFolder(Command compiler, Workshop workshop) throws IOException {
        if (!Platform.WINDOWS
                || US_ASCII.newEncoder().canEncode(workshop.folder().toString())) {
            return false;
        }
        String plain =
                workshop.write("plain." + endings.get(0), "int main() {}").toString();
        return workshop.compile(compiler.plus(plain, "-o", plain + ".exe")).exitCode() != 0;
    }

    /** Returns the first language standard under which the compiler takes an empty file. */
    private String standard(Command compiler, Workshop workshop) throws IOException {
        String empty = workshop.write("empty." + endings.get(0), "").toString();
        for (String standard : standards) {
            if (takes(compiler.plus(empty), standard, workshop)) {
                if (!standard.equals(standards.get(0))) {
                    workshop.note("build.old-compiler", standards.get(0), standard);
                }
                return standard;
            }
        }
        return standards.get(0);
    }

    private static boolean takes(Command compiler, String standard, Workshop workshop) throws IOException {
        return workshop.compile(compiler.plus("-std=" + standard, "-fsyntax-only"))
                        .exitCode()
                == 0;
    }

    /** MinGW links statically, as its DLLs are seldom on the PATH. Windows and macOS get the stack's size here. */
    private static String[] linkOptions() {
        if (Platform.WINDOWS) {
            return new String[] {"-static", "-Wl,--stack," + JUDGE_STACK};
        }
        return Platform.MAC ? new String[] {"-Wl,-stack_size,0x" + Long.toHexString(JUDGE_STACK)} : new String[0];
    }

    private String hint(String errors, Command compiler, Workshop workshop) throws IOException {
        if (errors.matches("(?s).*(error|undefined)[^\n]*(scanf|printf)_s\\b.*")) {
            return say("build.visual-studio");
        }
        boolean isOfSyntax = errors.contains("error:") && !errors.contains("ld returned") && !errors.contains("linker");
        boolean compiles = isOfSyntax && takes(compiler, newest, workshop);
        return compiles ? say("build.newer-standard", flags + "=-std=" + newest) : "";
    }
}
