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
import java.util.stream.Stream;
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

    /** A run gives the next number, T for an idle time-out or B for a busy one. 190 is right, and 7*3 is three runs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 190       | AC 190
            1 | 7 7       | WA 7
            1 | 7 190     | WA 7, also 190
            1 | 7 8       | WA 7, also 8
            1 | T T       | TLE
            1 | T 190     | TLE, also 190
            2 | 7 7 7         | WA 7
            2 | 7 7 190*200   | AC 190, also 7, one job
            2 | T T 190*200   | AC 190, also , one job
            2 | B B 190       | TLE, also 190
            2 | 7 7 8*200     | WA 8, one job
            2 | 7 7 190*150 7 | WA 7, also 190
            """)
    void excusesAFailureOnlyIfItHadCompanyAndThenStaysAway(int jobs, String runs, String outcome) throws IOException {
        Iterator<String> outputs = Stream.of(runs.split(" "))
                .map(run -> (run + "*1").split("\\*"))
                .flatMap(run -> Collections.nCopies(Integer.parseInt(run[1]), run[0]).stream())
                .toList()
                .iterator();
        Program scripted = (input, limits, log) -> {
            String output;
            synchronized (outputs) {
                output = outputs.next();
            }
            var usage = Execution.Usage.of(10, output.equals("B") ? 10 : 0);
            return output.matches("[TB]")
                    ? new Execution(Execution.Ending.TIME, -1, "", "", usage)
                    : new Execution(Execution.Ending.EXIT, 0, output, "", usage);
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
            return new Execution(Execution.Ending.EXIT, 0, "190", "", Execution.Usage.of(0, 0));
        };
        new Judge(program, Limits.of(Duration.ofHours(1)), 2, () -> {})
                .run(List.of(failing, SAMPLE, SAMPLE, SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(company).containsExactly(0);
    }
}
