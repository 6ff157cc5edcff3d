package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.support.Script;

/** The built program on a Windows JDK with the Korean code page, which {@code mvn verify -Pwine} runs. */
class WindowsUnderWine {
    private static final String WATCH_BOTH = """
            programs=$PROJECT/src/test/resources/contestants
            sed 's/range(1, 4)/range(1, 3)/' "$programs/shark28.py" >풀이.py
            sed 's/== null) continue/== null) break/' "$programs/shark31.java" >풀이.java
            for source in 풀이.py 풀이.java; do
              run "$S stress shark $NO_HURRY $source --seed 1 --json" | grep -o '"watch":{"stage":"[a-z]*"'
            done
            """;
    private static final String BOTH_STAGES = "\"watch\":{\"stage\":\"shark\"\n".repeat(2);

    @TempDir
    Path folder;

    private String sh(String script) throws Exception {
        String home = Path.of(System.getProperty("wine.home", "target/wine"))
                .toAbsolutePath()
                .toString();
        return Script.run(folder, "WINE_HOME='" + home + "'\n" + """
                . "$PROJECT/src/test/sh/wine.sh"
                cp -R "$PROJECT/target/sharkyut" '내 도구'
                cp "$YUT" 예제.in && cp "$PROJECT/testdata/shark/sample-1.in" shark.in
                S='"내 도구\\bin\\sharkyut.cmd"'
                """ + script);
    }

    @Test
    void theLauncherGivesTrueExitCodesFromAKoreanPath() throws Exception {
        assertThat(sh("""
                run "$S yut 예제.in"
                run "$S yut 없음.in"
                JAVA_OPTS=-Xnonsense run "$S yut 예제.in" | tail -n 1
                printf '@echo 190\\r\\n' >right.bat; printf '@echo 7\\r\\n' >wrong.bat
                run "$S check yut -d 예제.in -- right" | tail -n 2
                run "$S check yut -d 예제.in -- wrong" | tail -n 1
                """))
                .matches("190\nexit 0\n파일을 읽을 수 없습니다: 없음.in.*\nexit 2\nexit 3\n통과 1개, 실패 0개\nexit 0\nexit 1\n");
    }

    @Test
    void findsABugInPythonAndBuildsJava() throws Exception {
        assertThat(sh("""
                echo 'print(input().split()[0])' >풀이.py
                run "$S stress shark $NO_HURRY 풀이.py --seed 1 -d 반례"
                ls 반례
                echo 'public class 윷 { public static void main(String[] a) { System.out.print(190); } }' >풀이.java
                run "$S check yut -d 예제.in 풀이.java"
                """))
                .contains("meals:1", "exit 1\nshark-counterexample-1.in\n")
                .endsWith("통과 1개, 실패 0개\nexit 0\n");
    }

    /** It is built in a copy, as this build's jar is in use. */
    @Test
    void theStandaloneZipNeedsNoJava() throws Exception {
        assertThat(sh("""
                mkdir copy && (cd "$PROJECT" && cp -R pom.xml README.md docs src testdata "$OLDPWD/copy")
                jmods=$WINE_HOME/windows/Library/lib/jvm/jmods
                mvn -B -q -f copy -Pstandalone -Dmaven.test.skip package -Djmods="$jmods"
                rm -r '내 도구' && jar -xf copy/target/sharkyut-*-windows-amd64.zip && mv sharkyut-* '내 도구'
                export WINEPATH="Z:$WINE_HOME/windows" JAVA_HOME=nowhere
                run 'java -version' | grep -c '^exit 0'
                run "$S yut 예제.in"
                """ + WATCH_BOTH)).endsWith("0\n190\nexit 0\n" + BOTH_STAGES);
    }

    @Test
    void watchesPythonAndJava() throws Exception {
        assertThat(sh(WATCH_BOTH)).isEqualTo(BOTH_STAGES);
    }

    @Test
    void buildsCppWithTheJudgesStackAndWithoutSanitizers() throws Exception {
        assertThat(sh("""
                echo '#include <iostream>
                int main() { volatile int all[1 << 20][10]; all[0][0] = 190; std::cout << all[0][0]; }' >풀이.cpp
                run "$S check yut -d 예제.in 풀이.cpp" | tail -n 1
                echo 'int main(int n, char**) { int m = 0; if (m = n) return 0; }' >풀이.cpp
                run "$S check yut -d 예제.in --json 풀이.cpp"
                """))
                .startsWith("exit 0\n")
                .contains("\"fault\":{\"line\":1,")
                .doesNotContain("sanitize");
    }

    /** BaekjoonHub writes U+2005 for each space. Code page 949 lacks it, so Python passes it on in place of cmd. */
    @Test
    void aCrashHasItsLineInAFileThatBaekjoonHubNamed() throws Exception {
        String printed = sh("""
                mkdir '17825.\u2005윷' && cd '17825.\u2005윷'
                printf 'input()\\n[][0]' >'윷\u2005놀이.py'
                printf 'class A { public static void main(String[] a) {\\na[0].trim(); } }' >'윷\u2005놀이.java'
                printf 'int main(int n, char**) { int m = 0;\\nif (m = n) return 0; }' >'윷\u2005놀이.cpp'
                cd ..
                echo 'import glob, subprocess
                java = ["java", "-jar", glob.glob("*/lib/sharkyut.jar")[0]]
                for source in glob.glob("17825*/*"):
                    subprocess.run(java + ["check", "yut", "-d", "예제.in", "--json", source])
                    subprocess.run(java + ["stress", "yut", "-n", "1", "--json", source])' >each.py
                run 'python each.py <예제.in >each.txt 2>&1'; grep -ac '"fault":{"line":2,' each.txt
                run "$S check yut -d 예제.in ." | grep -c ' 0/1 '
                """);
        assertThat(printed).isEqualTo("exit 0\n6\n3\n");
    }

    @Test
    void aCrashInAKoreanFileHasItsLineInPythonsUtf8Mode() throws Exception {
        assertThat(sh("""
                printf 'input()\\n[][0]' >풀이.py
                PYTHONUTF8=1 run "$S check yut -d 예제.in --json 풀이.py"
                """)).contains("\"fault\":{\"line\":2,");
    }

    @Test
    void aFileInTheCurrentFolderDoesNotStandInForATool() throws Exception {
        assertThat(sh("""
                for tool in java py python g++; do printf '@echo ran >ran\\r\\n' >$tool.bat; done
                echo 'print(190)' >17825.py
                echo 'extern "C" int puts(const char*); int main() { puts("190"); }' >17825.cpp
                run "$S check yut -d 예제.in ." | tail -n 1
                """)).isEqualTo("exit 0\n");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    /** Under the English code page this MinGW fails on a Korean path, as some others do under the Korean one. */
    @Test
    void aTemporaryFolderThatTheCompilerCannotUseIsNoCompileError() throws Exception {
        String[] printed = sh("""
                mv '내 도구' tool && mv 예제.in y.in && mkdir 임시
                echo '#include <cstdio>
                int main() { puts("190"); }' >right.cpp
                echo 'int main() { return x; }' >wrong.cpp
                echo 'class A { public static void main(String[] a) { System.out.print(190); } }' >A.java
                echo 'import os, subprocess
                os.environ["TMP"] = os.path.abspath("임시")
                subprocess.run("java -jar tool/lib/sharkyut.jar check yut -d y.in right.cpp wrong.cpp A.java")' >each.py
                for LC_ALL in ko_KR.UTF-8 C.UTF-8; do
                  run 'python each.py <y.in >each.txt 2>&1'; cat each.txt; wineserver -k
                done
                """).split("exit 0\n");
        assertThat(printed[1]).containsPattern("(?s)right.cpp +AC.*wrong.cpp +CE.*A.java +AC");
        assertThat(printed[2]).containsPattern("(?s)variable TMP.*right.cpp +not run.*A.java +not run");
    }

    @Test
    void showsAProgramsKoreanErrorAndItsStatus() throws Exception {
        assertThat(sh("""
                echo 'import os, sys; print("배열 범위", file=sys.stderr, flush=True); os._exit(-1073741819)' >a.py
                run "$S check yut -d 예제.in a.py"
                """)).contains("| 배열 범위", "STATUS_ACCESS_VIOLATION");
    }

    @Test
    void aConsoleShowsArrowsAndTakesAKoreanLabel() throws Exception {
        assertThat(sh("""
                console new-session -d -x 120 -y 100 wine cmd; await '>'
                console send-keys "$S yut" Enter; await 주사위
                console send-keys '예제 입력 1' Enter '1 2 3 4 1 2 3 4 1 2' Enter; await '^190'
                console send-keys "$S shark --explain <shark.in" Enter; await '^33'
                console capture-pane -p; console kill-server
                """)).contains("S↘", "게임 끝").doesNotContain("never saw");
    }

    /** Ctrl-C goes to java alone: Wine's cmd, unlike the real one, dies of it and takes the console along. */
    @Test
    void aTimeOutAnExitAndCtrlCLeaveNoChild() throws Exception {
        assertThat(sh("""
                echo 'import time; print("", file=open("started", "w")); time.sleep(200)' >wine-child.py
                child='s.Popen([sys.executable, "wine-child.py"], creationflags=s.CREATE_NEW_PROCESS_GROUP)'
                echo "import subprocess as s, sys; $child.wait()" >waits.py
                echo "import subprocess as s, sys, time; $child; time.sleep(2); print(190)" >exits.py
                left() { sleep 3; ls started; rm started; pgrep -fc 'python.* wine-chil[d]'; }
                run "$S check yut -t 3 -d 예제.in waits.py" | grep -c '^TLE'; left
                run "$S check yut -d 예제.in exits.py" | grep -c '^exit 0'; left
                console new-session -d sh
                console send-keys 'wine java -jar */lib/sharkyut.jar check yut -t 100 -d 예제.in waits.py' Enter
                for i in $(seq 300); do [ -f started ] || sleep 0.2; done
                console send-keys C-c; left; console kill-server
                """)).isEqualTo("1\nstarted\n0\n".repeat(2) + "started\n0\n");
    }
}
