package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.puzzle.Generator;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutArrows;
import sharkyut.reference.YutReference;
import sharkyut.reference.YutTable;
import sharkyut.support.Subject;

class GenTest {
    /** Users keep seeds in place of cases, so these digests may never change. */
    @ParameterizedTest
    @CsvSource({
        "yut, 5f690d5812c78d762bc3706417acc1675304b829c9320e26344da1aeb2aec49f",
        "shark, b650adcb54bb631776cd91d229eed8917ec4a71ae9a38640c28eac4534ec5dfd",
        "yut --hard, 00c3baca8159d869d83d1479947caf1f2ed024bb415ec893af13ae00fc825319",
        "shark --hard, dc24d1fc23ff8255afa8de8aac3f75a7074e7929077fbd7f5a5720116432f0e3"
    })
    void aSeedAlwaysGivesTheSameValidCases(String arguments, String digest) throws Exception {
        String cases = Run.of("gen " + arguments + " --seed 7 -n 200").out();
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(cases.getBytes(UTF_8))))
                .isEqualTo(digest);
        assertThat(Run.fed(cases, arguments.split(" ")[0] + " --batch --strict").out())
                .hasLineCount(200);
    }

    @Test
    void reportsTheSeedThatItPicks() {
        Run run = Run.of("gen shark");
        assertThat(Run.of("gen shark --seed", run.err().replaceAll("\\D", ""))).isEqualTo(Run.printing(run.out()));
    }

    @Test
    void blockingChangesTheAnswerOfAHardYutCase() {
        var noBlocking = new YutArrows();
        Arrays.fill(noBlocking.blockers, 0);
        assertThat(Run.of("gen yut --hard --seed 1 -n 20").out().lines().map(Inputs::parse))
                .hasSize(20)
                .allMatch(rolls -> noBlocking.best(rolls) > YutReference.solve(rolls));
    }

    @Test
    void aHardSharkGameIsLong() {
        int[] numbers = Inputs.parse(Run.of("gen shark --hard --seed 1 -n 50").out());
        assertThat(IntStream.range(0, 50).map(i -> Inputs.depth(Arrays.copyOfRange(numbers, 32 * i, 32 * i + 32))))
                .allMatch(meals -> meals >= 8);
    }

    @Test
    void listsEveryYutInputInOrder() {
        assertThat(Run.of("gen yut --all -n 4000").out().lines().map(Inputs::parse))
                .containsExactlyElementsOf(
                        IntStream.range(0, 4000).mapToObj(YutTable::input).toList());
        var format = Subject.YUT.puzzle.format();
        assertThat(Generator.nth(format, Generator.listable(format) - 1)).containsOnly(5);
    }

    @Test
    void writesPairsThatCheckReads(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("new/cases");
        assertThat(Run.of("gen shark --seed 1 -n 12 -d", folder).exit()).isZero();
        assertThat(folder.toFile().list()).hasSize(24);
        int[] board = Inputs.parse(Files.readString(folder.resolve("shark-seed1-12.in")));
        assertThat(folder.resolve("shark-seed1-12.out")).content().isEqualTo(SharkReference.solve(board) + "\n");
        assertThat(Run.of("check shark -d", folder).out()).endsWith("12 passed, 0 failed\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-n 100001", "-n 1000000000", "--all"})
    void refusesToFillTheDisk(String count, @TempDir Path folder) {
        Run.of("gen yut " + count + " -d", folder).isRefused(2, "at most 100000 cases");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void writesNothingIfItWouldOverwrite(@TempDir Path folder) throws IOException {
        Path mine = Files.writeString(folder.resolve("yut-seed1-3.out"), "mine");
        Run.of("gen yut --seed 1 -n 5 -d", folder).isRefused(2, "yut-seed1-3");
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(mine).hasContent("mine");
    }
}
