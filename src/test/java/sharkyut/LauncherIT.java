package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.support.Processes;
import sharkyut.support.Script;

/** The built program, as a shell sees it. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    @TempDir
    Path folder;

    private String sh(String script) throws Exception {
        return Script.run(folder, script);
    }

    @Test
    void theJarRunsAloneWithItsSuite() throws Exception {
        assertThat(sh("""
                cp "$PROJECT/target/sharkyut.jar" .
                "$JAVA_HOME/bin/java" -jar sharkyut.jar shark --explain <"$PROJECT/testdata/shark/sample-1.in"
                "$JAVA_HOME/bin/java" -jar sharkyut.jar check yut --json --junit a.xml 2>&1 >/dev/null
                """)).contains("7↘", "\n33\n").endsWith(" passed, 0 failed\n");
    }

    @Test
    void opensKoreanNamesAndGivesTheProgramItsLocaleBack() throws Exception {
        assertThat(sh("""
                mkdir 예제 && cp "$YUT" '예제/첫 입력.in' && echo 190 >'예제/첫 입력.out'
                "$S" yut '예제/첫 입력.in'
                "$S" check yut -d 예제 -- sh -c 'echo "${LC_ALL-unset} $0"' 인자
                LC_ALL=POSIX "$S" check yut -d 예제 -- sh -c 'echo $LC_ALL'
                """)).startsWith("190\nWA  첫 입력").contains("got unset 인자\n", "got POSIX\n");
    }

    @Test
    void classesInTheWorkingFolderAreNotUsed() throws Exception {
        assertThat(sh("""
                echo 'class Node { int value = 190; }' >Node.java; "$JAVA_HOME/bin/javac" Node.java
                echo 'class A { public static void main(String[] a) { System.out.print(new Node().value); } }' >A.java
                "$S" check yut -d "$YUT" A.java
                """)).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void aFailedWriteExits3AndAClosedPipeIsSilent() throws Exception {
        assertThat(sh("""
                "$S" yut "$YUT" >/dev/full; echo $?
                "$S" gen yut -n 999999999999 --seed 1 | "$S" yut --batch | head -n 1 | wc -l
                """)).isEqualTo("cannot write output: No space left on device\n3\n1\n");
    }

    @Test
    void aPictureNeverReplacesRedirectedOutput() throws Exception {
        assertThat(sh("""
                echo kept >log; "$S" yut "$YUT" --svg /dev/stdout >>log 2>/dev/null; echo $?; cat log
                "$S" yut "$YUT" --svg out >out 2>/dev/null; echo $?
                """)).isEqualTo("2\nkept\n3\n");
    }

    @Test
    void aPipeThatTakesAReportStaysAPipe() throws Exception {
        assertThat(sh("""
                mkfifo pipe; grep -c '<testsuite ' pipe &
                "$S" check yut --junit pipe >/dev/null; wait; [ -p pipe ] && echo kept
                """)).isEqualTo("1\nkept\n");
    }

    /** Kept in memory, these cases would fill the heap many times over. */
    @Test
    void aBatchNeedsLittleMemory() throws Exception {
        assertThat(sh("""
                yes "$(cat "$YUT")" | head -n 2000000 | JAVA_OPTS='-Xmx16m -Dunused=1' "$S" yut --batch | uniq -c
                """)).isEqualTo("2000000 190\n");
    }

    @Test
    void aJvmThatCannotStartExits3() throws Exception {
        assertThat(sh("""
                for options in JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; do
                  env $options=-Xnonsense "$S" yut "$YUT" 2>/dev/null; echo $?
                done
                """)).isEqualTo("3\n".repeat(4));
    }

    @Test
    void theLanguageFollowsTheLocaleEvenIfItIsNotInstalled() throws Exception {
        assertThat(sh("""
                for locale in LANG=ko_KR.UTF-8 LC_ALL=ko_KR.eucKR 'LANG=ko LC_MESSAGES=en' 'LC_ALL=C LC_MESSAGES=ko'; do
                  env $locale "$S" help 2>/dev/null | head -n 1 | cut -d : -f 1
                done
                """)).isEqualTo("사용법\n사용법\nUsage\nUsage\n");
    }

    @Test
    void aPlainSolveLoadsOnlyTheEngine() throws Exception {
        assertThat(sh("JAVA_OPTS=-Xlog:class+load \"$S\" yut \"$YUT\""))
                .contains("sharkyut.yut.Search ")
                .doesNotContain("PropertyResourceBundle", "sharkyut.yut.game", "sharkyut.judge", "sharkyut.stress")
                .doesNotContain("Narrator", "sharkyut.tree");
    }

    @Test
    void buildsKoreanJavaInAnyLocaleAndHonoursCxx() throws Exception {
        assertThat(sh("""
                echo 'package 백준; public class 윷놀이 {
                  public static void main(String[] a) { System.out.print(190); } }' >풀이.java
                "$S" check yut -d "$YUT" 풀이.java 2>/dev/null | tail -n 1
                touch a.cpp; CXX='no-such-compiler -g' "$S" check yut a.cpp 2>&1 | tail -n 1
                """)).startsWith("1 passed, 0 failed\nCXX is set to no-such-compiler,");
    }

    @Test
    void anInterruptRemovesTheBuild() throws Exception {
        assertThat(sh("""
                echo '#include <stdlib.h>
                int main() { return system("touch started; sleep 1000"); }' >a.c
                mkdir tmp; JAVA_OPTS=-Djava.io.tmpdir=tmp "$S" check yut -t 1000 a.c 2>/dev/null &
                until [ -f started ]; do sleep 0.05; done
                find tmp -name program | wc -l
                kill $!; wait $!; ls -A tmp
                """)).isEqualTo("1\n");
    }

    @Test
    void theVariablesPickTheInterpreterAndTheFlags() throws Exception {
        assertThat(sh("""
                echo 'print(7 if __debug__ else 190)' >a.py
                PYTHON='python3 -O' "$S" check yut -d "$YUT" a.py 2>/dev/null | tail -n 1
                echo '#include <iostream>
                int main() { std::cout << (__cplusplus > 201703 ? ANSWER : 7); }' >a.cpp
                CXXFLAGS='-std=c++20 -DANSWER=190' "$S" check yut -d "$YUT" a.cpp 2>/dev/null | tail -n 1
                """)).isEqualTo("1 passed, 0 failed\n".repeat(2));
    }

    @Test
    void anInterruptedCompileLeavesNothing() throws Exception {
        assertThat(sh("""
                mkdir tmp; echo 'touch "$TMPDIR/cc1.s" started; sleep 1000' >cc; touch a.c
                TMPDIR=$PWD/tmp CC='sh cc' JAVA_OPTS=-Djava.io.tmpdir=tmp "$S" check yut a.c 2>/dev/null &
                until [ -f started ]; do sleep 0.05; done
                kill $!; wait $!; ls -A tmp
                """)).isEmpty();
    }

    @Test
    void anInterruptKeepsAFinishedComparison() throws Exception {
        assertThat(sh("""
                program='read a b; echo 0 0 0 0 0 0 0 0 0 0 99 >&2
                  echo >>runs; [ $(wc -l <runs) -gt 12 ] && sleep 1000; echo $a'
                touch runs; "$S" stress yut -j 1 -t 1000 -- sh -c "$program" &
                until [ $(wc -l <runs) -gt 12 ]; do sleep 0.05; done
                kill $!; wait $!
                """)).containsOnlyOnce("Counterexample").contains("Cause: In your debug output", "interrupted");
    }

    @Test
    void withoutTheDebugModuleItSaysWhatIsMissing() throws Exception {
        assertThat(sh("""
                echo 'class A { public static void main(String[] a) {
                  new java.util.Scanner(System.in).next(); throw new Error(); } }' >a.java
                JAVA_OPTS='--limit-modules java.base,java.xml,jdk.zipfs' "$S" stress shark $NO_HURRY a.java
                """)).contains("jdk.jdi");
    }

    @Test
    void anInterruptedHuntKeepsItsCounterexampleAndPrintsItsObject() throws Exception {
        assertThat(sh("""
                program='grep -q "5 3 2 5 2" || { touch waiting; sleep 1000; }; echo 7'
                "$S" stress yut --json -j 1 -t 1000 -d cases -- sh -c "$program" 2>/dev/null &
                until [ -f waiting ]; do sleep 0.05; done
                kill $!; wait $!; cat cases/*.out
                """)).hasLineCount(2).startsWith("{\"verdict\":\"WA\"").endsWith("\"interrupted\":true}\n231\n");
    }

    /**
     * It is stopped for longer than the limit, as by Ctrl-Z. The program needs a moment more after that.
     */
    @Test
    void aSuspensionIsNotTheProgramsTime() throws Exception {
        assertThat(sh("""
                program='echo $$ >pid; echo >>runs; until [ -f awake ]; do sleep 0.05; done; echo 190'
                "$S" check yut -t 3 -d "$YUT" -- sh -c "$program" | tail -n 1 &
                until [ -f runs ]; do sleep 0.05; done
                java=$(cut -d ' ' -f 4 /proc/$(cat pid)/stat)
                kill -STOP $java; sleep 4; kill -CONT $java; sleep 0.2; touch awake; wait; wc -l <runs
                """)).isEqualTo("1 passed, 0 failed\n1\n");
    }

    @Test
    void saysWhenJavaIsMissingOrOld() throws Exception {
        assertThat(sh("""
                mkdir -p old/bin && echo 'echo Unable to locate a Java Runtime >&2; exit 1' >old/bin/java
                chmod +x old/bin/java
                JAVA_HOME=old "$S" yut; echo $?
                JAVA_HOME=nowhere "$S" yut; echo $?
                JAVA_HOME= PATH=/nowhere "$S" yut; echo $?
                """))
                .matches("(?s).*17 or newer.*locate a Java Runtime\n3\n"
                        + ".*has no bin/java.*\n3\n.*Java was not found.*\n3\n");
    }

    @Test
    void anInterruptKeepsTheRowsOfFinishedPrograms() throws Exception {
        assertThat(sh("""
                mkdir 17825; echo 'print(190)' >17825/a.py
                echo 'import time; open("started", "w"); time.sleep(1000)' >17825/b.py
                "$S" check yut -t 1000 -d "$YUT" 17825 2>/dev/null &
                until [ -f started ]; do sleep 0.05; done
                kill $!; wait $!
                """)).containsPattern("a.py +AC +1/1").doesNotContain("b.py");
    }

    @Test
    void theSystemEndsABusyProgramWhenSharkyutIsKilled() throws Exception {
        assertThat(sh("""
                "$S" check yut -t 1 -d "$YUT" -- sh -c 'echo $$ >pid; while :; do :; done' &
                until [ -s pid ]; do sleep 0.01; done
                kill -9 $!; wait $! 2>/dev/null; echo $?
                """)).isEqualTo("137\n");
        Processes.awaitEnd(Files.readString(folder.resolve("pid")).strip());
    }

    @Test
    void anInterruptTakesTheProgramAndItsChildrenAlong() throws Exception {
        assertThat(sh("""
                "$S" check yut -j 1 -t 1000 -- sh -c 'sleep 1000 & echo $! >child; wait' &
                until [ -s child ]; do sleep 0.05; done
                kill $!; wait $!; echo $?
                """))
                .isEqualTo("143\n"); // a script's background jobs ignore SIGINT, and the JVM treats SIGTERM the same
        Processes.awaitEnd(Files.readString(folder.resolve("child")).strip());
    }
}
