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
                """)).isEqualTo("3\nkept\n");
    }

    /** Kept in memory, these cases would fill the heap many times over. */
    @Test
    void aBatchNeedsLittleMemory() throws Exception {
        assertThat(sh("""
                yes "$(cat "$YUT")" | head -n 2000000 | JAVA_OPTS='-Xmx16m -Dunused=1' "$S" yut --batch | uniq -c
                JAVA_OPTS=-Xmx1k "$S" yut "$YUT" 2>/dev/null || echo 'JAVA_OPTS is honoured'
                """)).isEqualTo("2000000 190\nJAVA_OPTS is honoured\n");
    }

    @Test
    void saysWhenJavaIsMissingOrOld() throws Exception {
        assertThat(sh("""
                mkdir -p old/bin && echo 'echo openjdk version \\"1.8.0_392\\" >&2' >old/bin/java
                chmod +x old/bin/java
                JAVA_HOME=old "$S" yut; echo $?
                JAVA_HOME=nowhere "$S" yut; echo $?
                JAVA_HOME= PATH=/nowhere "$S" yut; echo $?
                """))
                .matches("(?s).*17 or newer.*1.8.0_392.\n3\n.*has no bin/java.*\n3\n.*Java was not found.*\n3\n");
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
