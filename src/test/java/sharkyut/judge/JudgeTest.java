package sharkyut.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
            2 | 7 7       | WA 7
            2 | 7 190 190 | AC 190, one job
            2 | T 190 190 | AC 190, one job
            2 | 7 8 8     | WA 8, one job
            2 | 7 190 8   | WA 8, also 190
            """)
    void believesAFailureOnlyWhenItComesAgainAlone(int jobs, String runs, String outcome) throws IOException {
        Iterator<String> outputs = List.of(runs.split(" ")).iterator();
        Contestant scripted = (testCase, limit, log) -> {
            String output = outputs.next();
            return Result.of(
                    testCase,
                    output.equals("T")
                            ? new Execution(Verdict.TLE, -1, "", "", 0)
                            : new Execution(null, output.equals("C") ? 130 : 0, output, "", 0));
        };
        var seen = new StringBuilder();
        new Judge(scripted, Duration.ofHours(1), jobs, () -> seen.append(", one job"))
                .run(List.of(SAMPLE).iterator(), Result::passed, result -> {
                    seen.insert(
                            0,
                            (result.verdict() + " " + result.actual()).strip()
                                    + (result.otherRun() == null
                                            ? ""
                                            : ", also " + result.otherRun().actual()));
                    return true;
                });
        assertThat(seen).hasToString(outcome);
        assertThat(outputs).isExhausted();
    }

    @Test
    void noRunOutlastsTheDeadline() throws IOException {
        List<Duration> limits = new ArrayList<>();
        Contestant right = (testCase, limit, log) -> {
            limits.add(limit);
            return Result.of(testCase, new Execution(null, 0, "190", "", 0));
        };
        var judge = new Judge(right, Duration.ofHours(2), 1, () -> {});
        judge.alone(SAMPLE);
        judge.stopAfter(Duration.ofMinutes(90));
        judge.alone(SAMPLE);
        judge.stopAfter(Duration.ZERO);
        judge.run(List.of(SAMPLE, SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(limits).map(Duration::toHours).containsExactly(2L, 1L, 0L);
    }

    /** The first two runs wait for each other, so they must be side by side. The failure's second run must not be. */
    @Test
    void aConfirmingRunHasNoCompany() throws IOException {
        var bothRunning = new Phaser(2);
        var started = new AtomicInteger();
        var running = new AtomicInteger();
        List<Integer> company = new ArrayList<>();
        Case failing = SAMPLE.expecting("7");
        Contestant program = (testCase, limit, log) -> {
            boolean first = started.incrementAndGet() <= 2;
            int others = running.getAndIncrement();
            if (first) {
                bothRunning.arriveAndAwaitAdvance();
            }
            if (!testCase.equals(failing)) {
                LockSupport.parkNanos(50_000_000);
            } else if (!first) {
                company.add(others);
            }
            running.decrementAndGet();
            return Result.of(testCase, new Execution(null, 0, "190", "", 0));
        };
        new Judge(program, Duration.ofHours(1), 2, () -> {})
                .run(List.of(failing, SAMPLE, SAMPLE, SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(company).containsExactly(0);
    }
}
