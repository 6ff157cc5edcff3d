package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.support.Script;

/** Repositories as people keep them. The shell makes the files, as the tests' own locale may not allow Korean names. */
@EnabledOnOs(OS.LINUX)
class StudyRepositoryIT {
    /** {@code put PATH} writes standard input to a file in a new folder. */
    private static final String START = """
            mkdir study && cd study
            put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }
            """;

    @TempDir
    Path folder;

    @Tag("slow")
    @Test
    void theManualsCiExampleJudgesBothPuzzlesAndNothingElse() throws Exception {
        String commands = Files.readAllLines(Path.of("docs/judging.md")).stream()
                .filter(line -> line.contains("- run: "))
                .map(line -> line.replace("- run: ", "") + "; echo exit $?\n")
                .collect(Collectors.joining());
        String printed =
                Script.run(folder, START + """
                export LC_ALL=C.UTF-8
                programs=$PROJECT/src/test/resources/contestants
                mkdir .sharkyut && (cd "$PROJECT" && cp -R pom.xml README.md docs src testdata "$OLDPWD/.sharkyut")
                put '백준/Gold/19236.\u2005청소년\u2005상어/청소년\u2005상어.py' <"$programs/shark1.py"
                put kim/BOJ_17825.cpp <"$programs/yut31.cpp"
                echo intact >README.md
                for other in tools/update_readme.py '백준/Gold/16236. 아기 상어/a.py' '백준/Bronze/2490. 윷놀이/윷놀이.py' \\
                    venv/lib/shark.py node_modules/yut/a.py; do
                  echo 'open("README.md", "w")' | put "$other"
                done
                touch venv/pyvenv.cfg
                """ + commands + "cat README.md; grep -c '<testsuite ' shark.xml yut.xml");
        assertThat(printed)
                .containsPattern("(?s)exit 0\n.*title\\): 4\\..*상어.py +AC.*exit 0\n.*BOJ_17825.cpp +AC")
                .endsWith("exit 0\nintact\nshark.xml:1\nyut.xml:1\n");
    }

    /** Only the choice of files matters, so true stands in for Python. */
    @Test
    void aProblemIsKnownByEachOfItsNamesAndByNoOther() throws Exception {
        String[] shark = {
            "boj19236_2",
            "청소년상어2",
            "청소년_상어",
            "청소년\u00A0상어",
            "술래잡기-체스",
            "Odd_Chess2_kim",
            "my-SHARK",
            "shark풀이",
            Normalizer.normalize("청소년 상어", Normalizer.Form.NFD)
        };
        String[] yut = {"17825번", "주사위\u3000윷놀이", "윷놀이사기단", "WoodstickFraud", "yut2"};
        String[] neither = {
            "119236",
            "178250",
            "1_9236",
            "sharkyut",
            "BabyShark",
            "어른 상어",
            "청소년/상어",
            "술래잡기",
            "odd-chess",
            "odd-chess21",
            "윷놀이"
        };
        String files = Stream.of(shark, yut, neither)
                .flatMap(Stream::of)
                .map(name -> "put '" + name + "/a.py' </dev/null\n")
                .collect(Collectors.joining());
        String[] judged = Script.run(folder, START + files + """
                export PYTHON=true
                for puzzle in shark yut; do
                  "$S" check $puzzle --fail-fast . 2>/dev/null | sed -n 's|^\\./\\(.*\\)/a.py .*|\\1|p'; echo
                done
                """).split("\n\n");
        assertThat(judged[0].lines()).containsExactlyInAnyOrder(shark);
        assertThat(judged[1].lines()).containsExactlyInAnyOrder(yut);
    }
}
