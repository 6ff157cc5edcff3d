package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.stress.StressTest.printing;
import static sharkyut.stress.StressTest.shark;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.Program;
import sharkyut.judge.process.Execution;
import sharkyut.reference.Inputs;
import sharkyut.support.Subject;

/** What stress tells a program that is slow, or does not end. */
class TimeOutTest {
    @Test
    void aTimeOutGetsItsOwnAdvice() throws IOException {
        Trial trial = shark(
                board -> new Execution(Execution.Ending.TIME, -1, "", "", Execution.Usage.of(0, 0)),
                Duration.ofSeconds(10));
        assertThat(trial.text())
                .contains(
                        "when it had used 10 s of CPU time",
                        "The judge allowed 1 s",
                        "No finished answer",
                        "endless loop")
                .doesNotContain("--explain", "stderr", "Two cuts");
    }

    @Test
    void aHangLateInTheHuntCountsAllTheRightAnswersBeforeIt() throws IOException {
        var runs = new AtomicInteger();
        var late = new Execution(Execution.Ending.TIME, -1, "", "", Execution.Usage.of(0, 0));
        Trial trial = shark(
                board -> runs.incrementAndGet() > 300 ? late : printing(Subject.SHARK.answer(board)), Duration.ZERO);
        assertThat(trial.text()).contains("is right (300 in all)");
    }

    /** The hunt goes on past a slow answer only if the runs are short enough for that to get anywhere. */
    @ParameterizedTest
    @CsvSource({"5, 6", "27, 1"})
    void aRightButSlowProgramIsToldToPrune(int seconds, int answers) throws IOException {
        Program slow = (input, limits, log) -> {
            String answer = String.valueOf(Subject.YUT.answer(Inputs.parse(input)));
            return new Execution(Execution.Ending.SLOW_EXIT, 0, answer, "", Execution.Usage.of(0, 0));
        };
        Trial trial = Trial.of(Subject.YUT, slow, Duration.ofSeconds(seconds), 1, 1);
        assertThat(trial.text())
                .contains("took " + seconds + " s of CPU time", "The judge allowed 8 s")
                .contains("is right (" + answers + " in all)", "Pieces on the start are alike", "40 * rolls_left")
                .doesNotContain("endless", "Time ran out");
    }
}
