package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.support.Script;
import sharkyut.support.Slip;
import sharkyut.support.Tools;

/** The compilers, debuggers and interpreters of other people's machines. Clang, libc++ and lldb stand in for a Mac. */
@EnabledOnOs(OS.LINUX)
class ToolchainsIT {
    private static final String CLANG = "export CXX='clang++ -stdlib=libc++' CC=clang\n";

    /** A gdb that was built without Python. */
    private static final String POOR_GDB = """
            mkdir bin && echo '#!/bin/sh
            echo Python scripting is not supported in this copy of GDB. >&2' >bin/gdb && chmod +x bin/gdb
            PATH=$PWD/bin:$PATH
            """;

    @TempDir
    Path folder;

    private String sh(String script) throws Exception {
        return Script.run(folder, script);
    }

    private String write(String slip) throws Exception {
        return Slip.named("watch.tsv", slip).write(folder).name();
    }

    @ParameterizedTest
    @CsvSource({"return v.at(n + 3);", "return v[n + 3];", "v.reserve(9); return v[n + 3];"})
    void libcxxGetsTheHeaderAndGivesTheLineOfABadIndex(String statement) throws Exception {
        Tools.need("clang++");
        assertThat(sh(CLANG + """
                echo '#include <bits/stdc++.h>
                int main(int n, char**) { std::vector<int> v(3);
                %s }' >a.cpp
                "$S" check yut -d "$YUT" --json a.cpp
                """.formatted(statement))).contains("\"fault\":{\"line\":3,");
    }

    @Test
    void ourHeaderHasWhatGccsHas() throws Exception {
        Tools.need("clang++");
        assertThat(sh(CLANG + """
            echo '#include <bits/stdc++.h>
            using namespace std;
            int main() { int n; const char* text = "180"; from_chars(text, text + 3, n); signal(SIGINT, SIG_DFL);
            cout << n + __gcd(12, 18) + std::__lg(31) * sizeof(future_status) / 4; }' >a.cpp
            "$S" check yut -d "$YUT" a.cpp
            """)).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void aMissingCompilerIsNoCompileError() throws Exception {
        assertThat(sh("""
            touch a.cpp b.cpp; CXX=nowhere "$S" check yut -d "$YUT" --junit - a.cpp b.cpp; echo $?
            """))
                .containsPattern("a.cpp +not run")
                .contains("<error message=\"CXX is set to nowhere")
                .endsWith("2\n");
    }

    @ParameterizedTest
    @CsvSource({"shark30a, fish, 22", "shark30b, undo, 23", "shark23d, input,"})
    void lldbSeesWhatGdbSees(String slip, String stage, Integer line) throws Exception {
        Tools.need("clang++", "lldb");
        assertThat(sh(CLANG + POOR_GDB + "\"$S\" stress shark --seed 1 --json " + write(slip)))
                .contains("\"stage\":\"" + stage + "\"", line == null ? "\"board\"}" : "\"line\":" + line + ",");
    }

    @Test
    void lldbFollowsATotal() throws Exception {
        Tools.need("clang++", "lldb");
        String source = Slip.named("yut-watch.tsv", "yut31c").write(folder).name();
        assertThat(sh(CLANG + POOR_GDB + "\"$S\" stress yut --seed 1 --json " + source))
                .contains("\"stage\":\"track\",\"variable\":\"sum\"");
    }

    /** Without its server, lldb fails to launch as it does on a Mac that gives no permission. */
    @Test
    void lldbsRefusalIsPassedOn() throws Exception {
        Tools.need("lldb");
        String stress = "LLDB_DEBUGSERVER_PATH=/bin/false \"$S\" stress shark --seed 1 ";
        assertThat(sh(POOR_GDB + stress + write("shark30c"))).contains("lldb could not start it");
    }

    /** Like a gdb for Windows, this one lacks two settings. */
    @Test
    void aGdbThatLacksASettingStillWatches() throws Exception {
        Tools.need("gdb");
        assertThat(sh("""
            echo 'import gdb
            def execute(command, real=gdb.execute):
                if "with-shell" in command or "randomization" in command: raise gdb.error("no such")
                real(command)
            gdb.execute = execute' >poor.py
            mkdir bin && echo "exec $(command -v gdb) -ix $PWD/poor.py \\"\\$@\\"" >bin/gdb && chmod +x bin/gdb
            PATH=$PWD/bin:$PATH "$S" stress shark --seed 1 --json %s
            """.formatted(write("shark30a")))).contains("\"stage\":\"fish\"");
    }

    @Test
    void pythonIsWatchedWithASafePath() throws Exception {
        String source = Slip.named("yut-watch.tsv", "yut35a").write(folder).name();
        assertThat(sh("PYTHONSAFEPATH=1 \"$S\" stress yut --seed 1 --json " + source))
                .contains("\"stage\":\"track\"");
    }

    @Test
    void aDebuggerWithoutPythonIsNamedAsTheReason() throws Exception {
        assertThat(sh(POOR_GDB + "cp bin/gdb bin/lldb; \"$S\" stress shark --seed 1 " + write("shark30c")))
                .contains("cannot run Python scripts")
                .doesNotContain("another result");
    }

    /** In C, a function that is only inline links at -O2, and not in a debug build. */
    @Test
    void aFailedDebugBuildIsNotAMissingDebugger() throws Exception {
        Tools.need("gdb");
        assertThat(sh("""
                echo '#include <stdio.h>
                inline void say(int n) { printf("%d", n); }
                int main() { int n; scanf("%d", &n); say(n); }' >a.c
                "$S" stress shark --seed 1 a.c | tr '\\n' ' '
                """)).contains("does not build with -g -O0");
    }

    @Test
    void anOldCompilerGetsAStandardThatItTakesAndHasNoSanitizers() throws Exception {
        assertThat(sh("""
                echo 'case "$*" in *++17* | *++14* | *sanitize*) exit 1 ;; esac; exec g++ "$@"' >old
                echo '#include <iostream>
                int main() { int n; std::cin >> n; std::cout << (__cplusplus == 201103 ? n : 0); }' >a.cpp
                CXX='sh old' "$S" check yut -d "$YUT" a.cpp 2>&1 | tr '\\n' ' '
                """))
                .contains("expected 190, got 1")
                .containsOnlyOnce("does not take -std=gnu++17")
                .containsOnlyOnce("no AddressSanitizer");
    }

    @ParameterizedTest
    @CsvSource({"python3.14, print([][0])", "pypy3, f()"})
    void pythonsLineIsFoundInColourAndOnPyPy(String python, String statement) throws Exception {
        Tools.need(python);
        assertThat(sh("""
                printf 'input()\\ndef f(): %s\\nf()\\n' >a.py
                FORCE_COLOR=1 PYTHON=%s "$S" check yut -t 60 -d "$YUT" --json a.py
                """.formatted(statement, python))).contains("\"fault\":{\"line\":2,");
    }

    @Test
    void aComprehensionOutsideAFunctionIsWatchedAlikeOnUbuntusPython() throws Exception {
        Tools.need("python3.12.3");
        String stress = """
                "$S" stress shark --seed 1 "$PROJECT/%s/reported/shark-nested-comprehension.py" 2>/dev/null
                """.formatted(Slip.FOLDER);
        assertThat(sh("PYTHON=python3.12.3 " + stress))
                .contains("goes wrong (shark-nested-comprehension.py:26)")
                .isEqualTo(sh(stress));
    }

    /** A young generation that is larger than the heap draws a warning on any machine. */
    @Test
    void aJvmsWarningIsNoPartOfTheAnswer() throws Exception {
        assertThat(sh("JAVA_TOOL_OPTIONS=-Xmn3g \"$S\" stress shark --seed 1 --json " + write("shark31c")))
                .contains("[warning]", "\"stage\":\"shark\"")
                .doesNotContain("symptom");
    }

    @Test
    void aJvmThatCannotStartGivesItsReason() throws Exception {
        assertThat(sh("""
                echo 'class A { public static void main(String[] a) { System.out.print(190); } }' >A.java
                JAVA_TOOL_OPTIONS=-XX:+UseG1GC "$S" check yut -d "$YUT" A.java
                """)).contains("| Multiple garbage collectors selected");
    }

    /** It is run in a folder of its own, since it writes a file. */
    @Test
    void aLineWithTwoFreopensIsQuoted() throws Exception {
        assertThat(sh("\"$S\" stress shark \"$PROJECT/" + Slip.FOLDER + "/reported/shark-two-freopens.cpp\""))
                .contains("49 | freopen(\"input.txt\"", "It opens a file");
    }

    /** Editors put the project's folder on PYTHONPATH. */
    @ParameterizedTest
    @CsvSource({"shark28c", "shark30c"})
    void aWatcherRunsNoPracticeFile(String slip) throws Exception {
        Tools.needDebuggerFor(Slip.named("watch.tsv", slip).write(folder));
        assertThat(sh("""
                echo 'open("ran", "w")' >json.py
                PYTHONPATH=$PWD "$S" stress shark --seed 1 --json %s
                """.formatted(write(slip)))).contains("\"watch\":{\"stage\":");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aWatchedProgramKeepsItsPythonpath() throws Exception {
        assertThat(sh("""
                mkdir lib && touch lib/helper.py && sed -i '1i import helper' %1$s
                PYTHONPATH=lib "$S" stress shark --seed 1 --json %1$s
                """.formatted(write("shark28c")))).contains("\"watch\":{\"stage\":");
    }

    @Test
    void aCrashInAKoreanFileHasItsLineWhateverPythonIsToldToWrite() throws Exception {
        assertThat(sh("""
                printf 'input()\\n[][0]' >풀이.py
                PYTHONIOENCODING=cp949 "$S" check yut -d "$YUT" --json 풀이.py
                """)).contains("\"fault\":{\"line\":2,");
    }

    @Test
    void aProgramMayWriteNoCoreFile() throws Exception {
        assertThat(sh("ulimit -Sc 8; \"$S\" check yut -d \"$YUT\" -- sh -c 'ulimit -c'"))
                .contains("expected 190, got 0");
    }
}
