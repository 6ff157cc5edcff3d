package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.judge.Case;
import sharkyut.judge.language.Fault;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.output.Message;
import sharkyut.puzzle.Rules;
import sharkyut.reference.Inputs;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

class StressTest {
    private static final Rules MISTAKE = Subject.SHARK.assuming("stops-at-empty");

    static Execution printing(Object out) {
        return new Execution(Execution.Ending.EXIT, 0, out.toString(), "", Execution.Usage.of(0, 0));
    }

    static Trial shark(Function<int[], Execution> program, Duration aRun) throws IOException {
        return Trial.of(Subject.SHARK, (input, limits, log) -> program.apply(Inputs.parse(input)), aRun, 1, 1);
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInARightProgram(Subject subject) throws IOException {
        Trial trial = Trial.of(subject, Program.of(subject::answer), Duration.ZERO, 1, 2);
        assertThat(trial.json()).isEqualTo("{\"verdict\":\"AC\",\"cases\":1000,\"seed\":1}\n");
    }

    @Test
    void theReportDependsNeitherOnTheJobsNorOnTheSpeed() throws IOException {
        Program program = Program.of(MISTAKE::answer);
        assertThat(Trial.of(Subject.SHARK, program, Duration.ofMillis(300), 1, 7)
                        .report())
                .contains("stops-at-empty")
                .isEqualTo(Trial.of(Subject.SHARK, program, Duration.ZERO, 1, 1).report());
    }

    @Test
    void theProbesDoNotDependOnTheJobs() throws IOException {
        Program program = Program.of(Subject.YUT.assuming("collide-by-number")::answer);
        assertThat(Trial.of(Subject.YUT, program, Duration.ZERO, 62, 8).report())
                .isEqualTo(Trial.of(Subject.YUT, program, Duration.ZERO, 62, 1).report());
    }

    @Test
    void theReportEndsWithTheCauseAndOneCommand() throws IOException {
        assertThat(Trial.of(Subject.SHARK, MISTAKE::answer).text())
                .endsWith("Cause: Your program answers as if this were so: The shark cannot pass an empty cell. "
                        + Wording.of("stress.next.fix") + " AGAIN ")
                .doesNotContain("SOLVE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"%d\ntook %d ms", "%d\nnodes: %d", "%d\n%d", "#1 %d\ntime %d", "answer: %d (%d ms)", "%2$d\n%1$d"
            })
    void anAnswerAmongOtherTextIsDiagnosed(String form) throws IOException {
        var random = new Random(1);
        Trial trial =
                shark(board -> printing(form.formatted(MISTAKE.answer(board), random.nextInt(500))), Duration.ZERO);
        assertThat(trial.json()).contains("\"suspects\":[\"stops-at-empty\"]", "\"symptom\":\"extra-output\"");
    }

    /** The second sample's answer is 43. */
    @Test
    void aNumberThatIsRightByChanceIsNotTheAnswer() throws IOException {
        assertThat(shark(board -> printing(Subject.SHARK.answer(board) - board[0] + "\ntook 43 ms"), Duration.ZERO)
                        .suspects())
                .containsExactly("first-fish-dropped");
    }

    @Test
    void silenceOnOneInputIsAnOrdinaryWrongAnswer() throws IOException {
        Trial trial = shark(
                board -> printing(Subject.SHARK.answer(board) == 136 ? "" : Subject.SHARK.answer(board)),
                Duration.ZERO);
        assertThat(trial.json()).contains("\"WA\"").doesNotContain("symptom");
        assertThat(trial.text()).contains("expected 136, but nothing was printed");
    }

    @Test
    void aLaterCrashIsShownAndTheNameStands() throws IOException {
        var crash = new Execution(Execution.Ending.EXIT, 1, "", "it broke", Execution.Usage.of(0, 0));
        Trial trial =
                shark(board -> board[5] == 3 ? crash : printing(Subject.SHARK.answer(board) - board[0]), Duration.ZERO);
        assertThat(trial.json()).contains("[\"first-fish-dropped\"]", "\"crash\":{\"input\":", "it broke");
        assertThat(trial.text()).contains("the program also crashes");
    }

    @Test
    void aSlowProgramStillMeetsTheSamples() throws IOException {
        Trial wrong = shark(
                board -> printing(Subject.SHARK.answer(board) == 39 ? 0 : Subject.SHARK.answer(board)),
                Duration.ofSeconds(9));
        assertThat(wrong.json()).contains("\"WA\"", "\"expected\":\"39\"");
        Trial right = shark(board -> printing(Subject.SHARK.answer(board)), Duration.ofSeconds(9));
        assertThat(right.text())
                .contains(
                        "cases tried: 7,",
                        "prove little",
                        "Leave out -n and --max-time",
                        "took 9.0 s of CPU time here, and the judge allowed 1 s");
    }

    @Test
    void byDefaultASlowProgramMeetsEveryBuiltInCase() throws IOException {
        var plan = new Plan(Subject.YUT.rulebook, List.of(), 1, 1000, Duration.ofSeconds(60), true, null);
        assertThat(Trial.of(plan, Program.of(Subject.YUT::answer), Duration.ofSeconds(7), 1)
                        .outcome()
                        .tally()
                        .cases())
                .isEqualTo(Subject.YUT.testdata().size());
    }

    @Test
    void theUsersCasesAreBoundedAndDoNotCrowdOutTheBuiltInOnes() throws IOException {
        List<Case> own =
                Collections.nCopies(200, Case.solved(Subject.YUT.puzzle, "", Inputs.parse("1 1 1 1 1 1 1 1 1 1")));
        var plan = new Plan(Subject.YUT.rulebook, own, 1, 1000, Duration.ofSeconds(30), false, null);
        Trial wrong =
                Trial.of(plan, Program.of(Subject.YUT.assuming("d30-per-route")::answer), Duration.ofSeconds(1), 1);
        assertThat(wrong.json()).contains("\"WA\"");
        assertThat(Trial.of(plan, Program.of(Subject.YUT::answer), Duration.ofSeconds(1), 1)
                        .text())
                .contains("Only 30 of the");
    }

    @Test
    void aTimeOutOnAProbeIsNoEvidence() throws IOException {
        var late = new Execution(Execution.Ending.TIME, -1, "", "", Execution.Usage.of(0, 0));
        Rules mistake = Subject.SHARK.assuming("turn-90");
        assertThat(shark(board -> board[2] % 4 == 0 ? late : printing(mistake.answer(board)), Duration.ZERO)
                        .suspects())
                .containsExactly("turn-90");
    }

    @Test
    void aTimeOutEndsTheSearchForASmallerGame() throws IOException {
        var late = new Execution(Execution.Ending.TIME, -1, "", "", Execution.Usage.of(0, 0));
        var stopped = new AtomicInteger();
        Program program = (input, limits, log) -> {
            int[] board = Inputs.parse(input);
            stopped.addAndGet(Inputs.depth(board) < 6 ? 1 : 0);
            return Inputs.depth(board) < 6 ? late : printing(board[0] == 9 ? "" : Subject.SHARK.answer(board));
        };
        Trial.beforeNaming(Subject.SHARK, program);
        assertThat(stopped).hasValueLessThan(10);
    }

    @Test
    void aSanitizersFindingOutlivesASmallerGameWithOnlyAWarning() throws IOException {
        SourceFile source = SourceFile.read(Path.of("docs/example.cpp"));
        var first = new AtomicReference<String>();
        Program program = new Program() {
            @Override
            public Execution run(String input, Limits limits, OutputStream log) {
                first.compareAndSet(null, input);
                return printing(MISTAKE.answer(Inputs.parse(input)) + 1);
            }

            @Override
            public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) {
                boolean happened = input.equals(first.get());
                return List.of(new Fault(
                        source,
                        happened ? 7 : 3,
                        happened ? Fault.Kind.CHECK : Fault.Kind.WARNING,
                        Message.message("fault.container")));
            }
        };
        Trial trial = Trial.beforeNaming(Subject.SHARK, program);
        assertThat(trial.counterexample()).isNotEqualTo(Inputs.parse(first.get()));
        assertThat(trial.json()).contains("\"line\":7");
    }

    @Test
    void theDeadlineEndsTheWorkAndTheReportSaysSo() throws IOException {
        Trial trial = shark(board -> printing(Subject.SHARK.answer(board) + board[0]), Duration.ofSeconds(9));
        assertThat(trial.json()).endsWith("\"timed_out\":true}\n");
        assertThat(trial.text()).contains("Cause not found.", "time ran out");
    }

    /** Any --max-time up to a minute leaves the same time to look for the cause. */
    @ParameterizedTest
    @ValueSource(ints = {1, 60, 600})
    void theTimeToSuggestMovesTheDeadline(int seconds) {
        Function<Duration, Plan> plan = time -> new Plan(Subject.YUT.rulebook, List.of(), 1, 1, time, false, null);
        Plan first = plan.apply(Duration.ofSeconds(seconds));
        assertThat(plan.apply(first.longerTime()).timeAfterHunt())
                .isGreaterThan(first.timeAfterHunt().multipliedBy(2));
    }

    @Test
    void theCounterexampleBecomesASmallGame() throws IOException {
        Program stopsEarly = Program.of(Subject.SHARK.assuming("meals:5")::answer);
        assertThat(Inputs.depth(Trial.beforeNaming(Subject.SHARK, stopsEarly).counterexample()))
                .isBetween(6, 8);
        Program unnamed =
                Program.of(board -> Subject.SHARK.answer(board) + (Inputs.depth(board) > 2 ? 2 * board[2] : 0));
        assertThat(Inputs.depth(Trial.beforeNaming(Subject.SHARK, unnamed).counterexample()))
                .isEqualTo(3);
    }

    @Test
    void aProgramThatTurnsOutUnsteadyGetsNoName() throws IOException {
        var runs = new AtomicInteger();
        Trial trial =
                Trial.of(Subject.SHARK, board -> MISTAKE.answer(board) + (runs.incrementAndGet() > 8 ? runs.get() : 0));
        assertThat(trial.json()).contains("\"suspects\":[],", "\"symptom\":\"unsteady\"");
    }
}
