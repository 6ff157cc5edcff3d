package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.ToolchainsIT.CLANG;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.support.Script;
import sharkyut.support.Slip;
import sharkyut.support.Tools;

/** Whole runs of stress with the debuggers of other people's machines. Clang and lldb stand in for a Mac. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class DebuggersIT {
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
    @CsvSource({"shark30a, fish, 22", "shark30b, undo, 23", "shark23d, input,"})
    void lldbSeesWhatGdbSees(String slip, String stage, Integer line) throws Exception {
        Tools.need("clang++", "lldb");
        assertThat(sh(CLANG + POOR_GDB + "\"$S\" stress shark $NO_HURRY --seed 1 --json " + write(slip)))
                .contains("\"stage\":\"" + stage + "\"", line == null ? "\"board\"}" : "\"line\":" + line + ",");
    }

    @Test
    void lldbFollowsATotal() throws Exception {
        Tools.need("clang++", "lldb");
        String source = Slip.named("yut-watch.tsv", "yut31c").write(folder).name();
        assertThat(sh(CLANG + POOR_GDB + "\"$S\" stress yut $NO_HURRY --seed 1 --json " + source))
                .contains("\"stage\":\"track\",\"variable\":\"sum\"");
    }

    /** Without its server, lldb fails to launch as it does on a Mac that gives no permission. */
    @Test
    void lldbsRefusalIsPassedOn() throws Exception {
        Tools.need("lldb");
        String stress = "LLDB_DEBUGSERVER_PATH=/bin/false \"$S\" stress shark $NO_HURRY --seed 1 ";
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
            PATH=$PWD/bin:$PATH "$S" stress shark $NO_HURRY --seed 1 --json %s
            """.formatted(write("shark30a")))).contains("\"stage\":\"fish\"");
    }

    @Test
    void pythonIsWatchedWithASafePath() throws Exception {
        assertThat(sh("PYTHONSAFEPATH=1 \"$S\" stress shark $NO_HURRY --seed 1 --json " + write("shark28c")))
                .contains("\"watch\":{\"stage\":");
    }

    @Test
    void aDebuggerWithoutPythonIsNamedAsTheReason() throws Exception {
        assertThat(sh(POOR_GDB + "cp bin/gdb bin/lldb; \"$S\" stress shark $NO_HURRY --seed 1 " + write("shark30c")))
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
                "$S" stress shark $NO_HURRY --seed 1 a.c | tr '\\n' ' '
                """)).contains("does not build with -g -O0");
    }

    @Test
    void aComprehensionOutsideAFunctionIsWatchedAlikeOnUbuntusPython() throws Exception {
        Tools.need("python3.12.3");
        String stress = """
                "$S" stress shark $NO_HURRY --seed 1 "$PROJECT/%s/reported/shark-nested-comprehension.py" 2>/dev/null
                """.formatted(Slip.FOLDER);
        assertThat(sh("PYTHON=python3.12.3 " + stress))
                .contains("goes wrong (shark-nested-comprehension.py:26)")
                .isEqualTo(sh(stress));
    }

    /** A young generation that is larger than the heap draws a warning on any machine. */
    @Test
    void aJvmsWarningIsNoPartOfTheAnswer() throws Exception {
        assertThat(sh("JAVA_TOOL_OPTIONS=-Xmn3g \"$S\" stress shark $NO_HURRY --seed 1 --json " + write("shark31c")))
                .contains("[warning]", "\"stage\":\"shark\"")
                .doesNotContain("symptom");
    }

    /** Editors put the project's folder on PYTHONPATH. */
    @ParameterizedTest
    @CsvSource({"shark28c", "shark30c"})
    void aWatcherRunsNoPracticeFile(String slip) throws Exception {
        Tools.needDebuggerFor(Slip.named("watch.tsv", slip).write(folder));
        assertThat(sh("""
                echo 'open("ran", "w")' >json.py
                PYTHONPATH=$PWD "$S" stress shark $NO_HURRY --seed 1 --json %s
                """.formatted(write(slip)))).contains("\"watch\":{\"stage\":");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aWatchedProgramKeepsItsPythonpath() throws Exception {
        assertThat(sh("""
                mkdir lib && touch lib/helper.py && sed -i '1i import helper' %1$s
                PYTHONPATH=lib "$S" stress shark $NO_HURRY --seed 1 --json %1$s
                """.formatted(write("shark28c")))).contains("\"watch\":{\"stage\":");
    }
}
