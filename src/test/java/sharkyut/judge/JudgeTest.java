package sharkyut.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.language.Program;
import sharkyut.process.Execution;
import sharkyut.process.Limits;
import sharkyut.reference.Inputs;
import sharkyut.yut.Yut;

class JudgeTest {
    private static final Case SAMPLE = Case.solved(new Yut(), "", Inputs.parse("1 2 3 4 1 2 3 4 1 2"));

    /** A run gives the next number, T for a time-out or C for Ctrl-C. 190 is right. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 190       | AC 190
            1 | 7 7       | WA 7
            1 | 7 190     | WA 7, also 190
            1 | 7 8       | WA 7, also 8
            1 | T T       | TLE
            1 | T 190 190 | AC 190
            1 | T 190 T   | AC 190
            1 | 7 T 7     | WA 7
            1 | C 190 190 | AC 190
            2 | 7 7 7       | WA 7
            2 | 7 7 190 190 | AC 190, one job
            2 | T T 190 190 | AC 190, one job
            2 | 7 7 8 8     | WA 8, one job
            2 | 7 7 190 8   | WA 8, also 190
            """)
    void believesAFailureOnlyWhenItComesAgainAlone(int jobs, String runs, String outcome) throws IOException {
        Iterator<String> outputs = List.of(runs.split(" ")).iterator();
        Program scripted = (input, limits, log) -> {
            String output;
            synchronized (outputs) {
                output = outputs.next();
            }
            return output.equals("T")
                    ? new Execution(Execution.Ending.TIME, -1, "", "", new Execution.Usage(0, 0, 0))
                    : new Execution(
                            Execution.Ending.EXIT,
                            output.equals("C") ? 130 : 0,
                            output,
                            "",
                            new Execution.Usage(0, 0, 0));
        };
        List<Case> cases = Collections.nCopies(jobs, SAMPLE);
        var seen = new StringBuilder();
        new Judge(scripted, Limits.of(Duration.ofHours(1)), jobs, () -> seen.append(", one job"))
                .run(cases.iterator(), Result::passed, result -> {
                    seen.insert(
                            0,
                            (result.verdict() + " " + result.actual()).strip()
                                    + (result.otherRun() == null
                                            ? ""
                                            : ", also " + result.otherRun().actual()));
                    return false;
                });
        assertThat(seen).hasToString(outcome);
        assertThat(outputs).isExhausted();
    }

    /** The first two runs wait for each other, so they must be side by side. The failure's second run must not be. */
    @Test
    void aConfirmingRunHasNoCompany() throws IOException {
        var bothRunning = new Phaser(2);
        var started = new AtomicInteger();
        var running = new AtomicInteger();
        List<Integer> company = new ArrayList<>();
        Case failing = Case.solved(new Yut(), "", Inputs.parse("1 1 1 1 1 1 1 1 1 1"));
        Program program = (input, limits, log) -> {
            boolean first = started.incrementAndGet() <= 2;
            int others = running.getAndIncrement();
            if (first) {
                bothRunning.arriveAndAwaitAdvance();
            }
            if (!input.equals(failing.input())) {
                LockSupport.parkNanos(50_000_000);
            } else if (!first) {
                company.add(others);
            }
            running.decrementAndGet();
            return new Execution(Execution.Ending.EXIT, 0, "190", "", new Execution.Usage(0, 0, 0));
        };
        new Judge(program, Limits.of(Duration.ofHours(1)), 2, () -> {})
                .run(List.of(failing, SAMPLE, SAMPLE, SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(company).containsExactly(0);
    }
}
