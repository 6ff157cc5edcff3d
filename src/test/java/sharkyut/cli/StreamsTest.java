package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.system.Platform;

class StreamsTest {
    private static String progress(Terminals terminals) throws Exception {
        var err = new ByteArrayOutputStream();
        var streams = new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, terminals);
        Thread.sleep(600); // a short run shows none
        streams.progress(() -> "찾는 중");
        streams.tell("done");
        return err.toString(UTF_8);
    }

    @Test
    void progressIsOnlyForATerminal() throws Exception {
        assertThat(progress(Run.TERMINALS)).isEqualTo("\r  \r찾는 중\r         \rdone\n");
        assertThat(progress(Run.NO_TERMINALS)).isEqualTo("done\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDiagnosisShowsProgressAndClearsIt() {
        Run run = Run.at(
                Run.TERMINALS,
                InputStream.nullInputStream(),
                "stress shark --json -- sh -c",
                "sleep 0.03; read a b; echo $a");
        assertThat(run.err())
                .contains("counterexample found; ", "Ctrl-C prints what is known")
                .endsWith(" \r");
    }

    @ParameterizedTest
    @CsvSource({"MS949, x-windows-949", "ANSI_X3.4-1968, UTF-8", "cp65001, UTF-8", ", UTF-8"})
    void aReportedEncodingIsUsedUnlessItWouldLoseText(String reported, Charset used) {
        assertThat(Platform.encoding(reported)).isEqualTo(used);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void colourIsOnlyForATerminal() {
        System.setProperty("picocli.ansi", "true");
        try {
            String check = "check yut -d testdata/yut/sample-1.in -- true";
            assertThat(Run.at(Run.TERMINALS, InputStream.nullInputStream(), check)
                            .out())
                    .startsWith("\033[31mWA ");
            assertThat(Run.of(check).out()).startsWith("WA ");
        } finally {
            System.clearProperty("picocli.ansi");
        }
    }
}
