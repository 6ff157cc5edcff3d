package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.output.Columns;
import sharkyut.output.Message;

class LanguageTest {
    @AfterEach
    void backToEnglish() {
        Languages.choose("--lang=en");
    }

    /** Apart from names, options and the like, which these patterns take out, no English word is left. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "help stress",
                "check -h",
                "gen -h",
                "shark -h",
                "yut --explain",
                "shark --moves testdata/shark/sample-1.in",
                "yut --stats",
                "yut --bacth",
                "yut -j x",
                "yut -j",
                "yut -j 1 -j 2",
                "shark",
                "gen",
                "check yut",
                "check yut -d missing",
                "yut testdata/yut/sample-1.in --compare -"
            })
    void speaksKorean(String arguments) {
        Run run = Run.fed(ROLLS, arguments + " --lang ko");
        assertThat(run.out() + run.err())
                .containsPattern("[가-힣]")
                .doesNotContainPattern("\\b(the|of|is|for|and|not|Usage|Unknown|Missing|start|finish)\\b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yut --explain --json", "yut", "shark --moves --json testdata/shark/sample-1.in"})
    void whatScriptsReadIsTheSame(String arguments) {
        assertThat(Run.fed(ROLLS, "--lang=ko " + arguments)).isEqualTo(Run.fed(ROLLS, arguments + " --lang en"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theErrorPrefixAndJunitAttributesAreTheSame() {
        assertThat(Run.fed("1 2 6", "yut --lang ko").err()).startsWith("<stdin>:1:5: ");
        assertThat(Run.of("check yut --lang ko -d testdata/yut/sample-1.in --junit - -- cut -c1")
                        .out())
                .contains("message=\"WA: expected 190, got 1\"", "정답 190");
    }

    @Test
    void koreanHelpWrapsOnlyAtSpaces() {
        assertThat(Run.of("help gen --lang ko").prose())
                .contains(Message.message("hard").in(Locale.KOREAN));
    }

    @Test
    void aKoreanTableLinesUp() {
        List<String> lines = Run.fed(ROLLS, "yut --explain --lang ko")
                .out()
                .lines()
                .dropWhile(line -> !line.contains("합계"))
                .toList();
        assertThat(Columns.width(lines.get(0).substring(0, lines.get(0).indexOf("말의 위치"))))
                .isEqualTo(lines.get(1).indexOf("2      출발") + 2);
    }

    @Test
    void aTerminalGetsItsOwnEncodingBothWays() {
        Charset cp949 = Charset.forName("MS949");
        var out = new ByteArrayOutputStream();
        var typed = new ByteArrayInputStream(
                "예제 입력 1\n7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2\n".getBytes(cp949));
        new Cli(new Streams(typed, out, out, new Terminals(true, true, true, cp949, cp949, cp949)))
                .run("shark", "--explain", "--lang", "ko");
        assertThat(out.toString(cp949)).contains("붙여 넣으세요", "7↘", "게임 끝").endsWith("\n33\n");
    }
}
