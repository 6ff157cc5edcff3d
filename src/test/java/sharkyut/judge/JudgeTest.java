package sharkyut.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.Program;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.reference.Inputs;
import sharkyut.shark.Shark;
import sharkyut.support.Wording;
import sharkyut.yut.Yut;

class JudgeTest {
    private static final Case SAMPLE = Case.solved(new Yut(), "", Inputs.parse("1 2 3 4 1 2 3 4 1 2"));

    /**
     * A run gives the next number, of which 190 is right, or it is a time-out: S if it was starved, H if it hung, B if
     * it was busy, and U if its time on the processor is unknown. P gives 190, past its time on the processor, and
     * L gives 190, late by the clock. Those take ten times as long as an answer, but N gives 190 only just in time.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 | 190       | AC 190
        1 | 7 7       | WA 7
        1 | 7 190     | WA 7, also 190
        1 | 7 8       | WA 7, also 8
        1 | 7 S       | WA 7
        1 | S S       | TLE
        1 | S 190     | AC 190, also
        1 | S 7       | WA 7
        1 | U 190     | TLE, also 190
        1 | L 190     | AC 190, also 190
        1 | L L       | TLE 190
        2 | U U 190   | AC 190, also  in company
        2 | S S 190   | AC 190, also  in company
        2 | H H 190   | TLE, also 190 in company
        2 | B B 190   | TLE, also 190 in company
        2 | P P 190   | TLE 190, also 190 in company
        2 | P P N     | TLE 190
        1 | B N       | TLE
        2 | 7 7 7     | WA 7
        2 | 7 7 190   | WA 7, also 190 in company
        """)
    void excusesOnlyTheTimeOutOfAStarvedRun(int jobs, String runs, String outcome) throws IOException {
        Iterator<String> outputs = List.of(runs.split(" ")).iterator();
        Program scripted = (input, limits, log) -> {
            String output;
            synchronized (outputs) {
                output = outputs.next();
            }
            int millis = output.matches("\\d+") ? 1 : 10;
            int cpuMillis = Map.of("U", 0, "L", 0, "S", 2, "H", 2).getOrDefault(output, millis);
            var usage = new Execution.Usage(millis, cpuMillis, 0, output.matches("[SUL]"));
            return switch (output) {
                case "S", "H", "B", "U" -> new Execution(Execution.Ending.TIME, -1, "", "", usage);
                case "P", "L" -> new Execution(Execution.Ending.SLOW_EXIT, 0, "190", "", usage);
                case "N" -> new Execution(Execution.Ending.EXIT, 0, "190", "", usage);
                default -> new Execution(Execution.Ending.EXIT, 0, output, "", usage);
            };
        };
        List<Case> cases = Collections.nCopies(jobs, SAMPLE);
        var seen = new StringBuilder();
        new Judge(scripted, Limits.of(Duration.ofHours(1)), jobs).run(cases.iterator(), Result::passed, result -> {
            seen.append((result.verdict() + " " + result.actual()).strip());
            seen.append(
                    result.otherRun() == null
                            ? ""
                            : ", also " + result.otherRun().actual());
            seen.append(result.hadCompany() ? " in company" : "");
            return false;
        });
        assertThat(seen.toString().strip()).isEqualTo(outcome);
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
        new Judge(program, Limits.of(Duration.ofHours(1)), 2)
                .run(List.of(failing, SAMPLE, SAMPLE, SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(company).containsExactly(0);
    }

    @Test
    void aSlowRunIsLetFinishAndItsSecondRunIsNot() throws IOException {
        List<Duration> given = new ArrayList<>();
        Program slow = (input, limits, log) -> {
            given.add(limits.time());
            return new Execution(Execution.Ending.SLOW_EXIT, 0, "190", "", Execution.Usage.of(27_000, 27_000));
        };
        new Judge(slow, new JudgeLimits(new Yut(), null).byDefault(), 1)
                .run(List.of(SAMPLE).iterator(), Result::passed, result -> true);
        assertThat(given).containsExactly(Duration.ofSeconds(48), Duration.ofSeconds(16));
    }

    @Test
    void checkGivesTheCutsAtTheFirstTimeOutAndCountsTheAnswersAtTheEnd() {
        var report = new CheckReport("a.cpp", new JudgeLimits(new Yut(), null));
        Failure slow = Failure.unexamined(byClock(Execution.Ending.SLOW_EXIT, 0, 27_000));
        assertThat(report.add(slow, false)).contains("took 27 s", "The judge allowed 8 s", "Two cuts");
        assertThat(report.add(slow, false) + report.speedHint(true)).doesNotContain("Two cuts");
        assertThat(report.speedHint(false)).contains("Two cuts");
        report.add(Failure.unexamined(byClock(Execution.Ending.TIME, -1, 48_000)), false);
        assertThat(report.note()).containsIgnoringWhitespaces("is right (2 in all)");
        var wrong = new Execution(Execution.Ending.SLOW_EXIT, 0, "answer 7", "", Execution.Usage.of(27_000, 27_000));
        report.add(Failure.unexamined(Result.of(SAMPLE, wrong)), false);
        assertThat(report.note()).containsIgnoringWhitespaces("are wrong (1 of 3)");
    }

    private static Result byClock(Execution.Ending ending, int exitCode, long millis) {
        var usage = new Execution.Usage(millis, 0, 0, true);
        return Result.of(SAMPLE, new Execution(ending, exitCode, exitCode == 0 ? "190" : "", "", usage));
    }

    @Test
    void withNoCpuTimeTheNoteGoesByTheClock() {
        var report = new CheckReport("a.cpp", new JudgeLimits(new Shark(), null));
        report.add(Failure.unexamined(byClock(Execution.Ending.EXIT, 0, 900)), false);
        assertThat(report.note()).isEmpty();
        report.add(Failure.unexamined(byClock(Execution.Ending.EXIT, 0, 1500)), false);
        assertThat(report.note()).contains("1.5 s by the clock");
    }

    @Test
    void oneUnexplainedTimeOutIsNotPutDownToAVariable() {
        Result once = byClock(Execution.Ending.TIME, -1, 1000).besides(byClock(Execution.Ending.EXIT, 0, 5), false);
        var failure = new Failure(once, Symptom.UNSTEADY, AnswerPlace.LAST_BARE_LINE, List.of());
        assertThat(failure.advice()).isEqualToNormalizingWhitespace(Wording.of("symptom.unsteady.late"));
    }
}
