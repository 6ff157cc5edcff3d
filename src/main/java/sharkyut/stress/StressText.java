package sharkyut.stress;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.judge.Failure;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.Symptom;
import sharkyut.judge.Verdict;
import sharkyut.judge.language.Fault;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.stress.naming.NamesText;
import sharkyut.system.Shell;

/**
 * An outcome for people: the counterexample, what was seen, and last the cause and one command to run next.
 *
 * @param solve the command that solves the puzzle
 * @param again the command that repeats this stress, with more time if that ran out
 * @param notes what there is to say of the tools that were used
 */
public record StressText(Outcome outcome, JudgeLimits limits, String solve, String again, String notes) {
    public String text() throws IOException {
        Failure failure = outcome.failure();
        Outcome.Tally tally = outcome.tally();
        String slowness = tally.slowest() == null ? "" : limits.note(tally.slowest());
        if (failure == null) {
            String excuse = tally.excused() == null ? "" : Columns.wrap(say("limits.excused"));
            return notes + excuse + slowness + (slowness.isEmpty() ? "" : limits.speedHint()) + pass(tally);
        }
        var named = new NamesText(outcome.plan().puzzle(), outcome.names());
        List<Message> causes = causes(failure, named);
        WatchResult watch = outcome.watch();
        boolean isBeside = !failure.faults().isEmpty() && !failure.isExplainedByFault();
        boolean isOpen = causes.isEmpty() && failure.isAboutTheGame();
        boolean isUnwatched = !watch.foundVariable() && outcome.ending() == Outcome.Ending.DONE;
        boolean isLate = failure.result().verdict() == Verdict.TLE;
        Stream<String> sections = Stream.of(
                counterexample(failure) + (isLate && !failure.result().isUnsteady() ? timeOut(failure) : ""),
                failure.isExplainedByFault() ? failure.faultsText() : "",
                watch.text(),
                outcome.finding().isEmpty() && outcome.comparison() != null
                        ? say("stress.stderr") + "\n" + outcome.comparison().text()
                        : "",
                outcome.names().mistakes().isEmpty() ? "" : mistakes(failure, named),
                isOpen ? named.thingsToCheck(watch.seenRight()) : "",
                isOpen && isUnwatched && outcome.comparison() == null && limits.language() != null
                        ? DebugOutput.advice(outcome.plan().puzzle(), List.of(limits.language()))
                        : "",
                isBeside ? say("fault.also") + "\n" + failure.faultsText() : "",
                crash() + failure.advice() + (isLate ? limits.speedHint() : slowness) + notes);
        String seen = sections.filter(section -> !section.isEmpty()).collect(Collectors.joining("\n"));
        String sentences = causes.stream().map(Message::toString).collect(Collectors.joining(" "));
        return seen + outcome.plan().rulebook().legend(seen) + "\n"
                + Columns.wrap(causes.isEmpty() ? say("stress.no-cause") : say("stress.cause", sentences))
                + next(failure, causes.isEmpty());
    }

    private String pass(Outcome.Tally tally) {
        long seed = outcome.plan().seed();
        return outcome.ending() == Outcome.Ending.INTERRUPTED
                ? Columns.wrap(say("stress.stopped", tally.cases(), seed))
                : Columns.wrap(say("stress.passed", tally.cases(), seed)) + tally.shortfall();
    }

    private String counterexample(Failure failure) {
        String heading = failure.symptom() == Symptom.NEVER_RUNS
                ? say("stress.never-runs") + "\n"
                : say("stress.failed", outcome.plan().seed()) + "\n\n"
                        + failure.testCase().input() + "\n";
        return heading
                + Columns.wrap(failure.verdictLine())
                + (failure.result().verdict() == Verdict.RE ? failure.stderrText() : "");
    }

    /** A wrong answer would be the counterexample, so all that were checked are right. Only some of them are kept. */
    private String timeOut(Failure failure) {
        long inHunt = outcome.tally().cases() - (failure.result().wasStopped() ? 1 : 0);
        return limits.timeOut(Math.max(inHunt, outcome.names().answers().size()), 0);
    }

    /** Lists the named mistakes. With no finding or debug output to show, it adds where they change the game. */
    private String mistakes(Failure failure, NamesText named) {
        int[] numbers = failure.testCase().numbers();
        boolean wasSeen = outcome.finding().isPresent() || outcome.comparison() != null;
        boolean wasSaid = outcome.watch().text().contains(named.leftBehind());
        String text = named.mistakes() + (wasSaid ? "" : named.leftBehind());
        return wasSeen
                ? text
                : text + outcome.plan().rulebook().parting(named.names().mistakes(), numbers);
    }

    private String crash() {
        Failure crash = outcome.crash();
        return crash == null
                ? ""
                : Columns.wrap(say(
                        "stress.crash", crash.seenFault().map(Fault::headline).orElse(crash.verdictLine())));
    }

    /** Lists the causes from the symptom, the watch or the debug output, the named mistakes and a fault. */
    private List<Message> causes(Failure failure, NamesText named) {
        List<Message> causes = new ArrayList<>();
        Comparison comparison = outcome.comparison();
        failure.cause().ifPresent(causes::add);
        if (outcome.finding().isPresent()) {
            causes.add(outcome.finding().get().cause());
        } else if (comparison != null && comparison.broken() != null) {
            causes.add(message("stress.cause.debug", comparison.line(), comparison.broken()));
        }
        if (!outcome.names().mistakes().isEmpty()) {
            causes.add(named.cause());
        }
        if (failure.isExplainedByFault()) {
            causes.add(failure.faults().get(0).cause());
        }
        return causes;
    }

    private String next(Failure failure, boolean noCause) {
        if (noCause
                && outcome.ending() == Outcome.Ending.DONE
                && failure.faults().isEmpty()) {
            return Columns.wrap(say("stress.next.explain")) + "  "
                    + Shell.echo(failure.testCase().input()) + solve + " --explain\n";
        }
        String key = switch (outcome.ending()) {
            case DONE -> noCause ? "stress.next.mend" : "stress.next.fix";
            case OUT_OF_TIME -> noCause ? "stress.next.more-time" : "stress.next.fix-late";
            case INTERRUPTED -> "stress.next.interrupted";
        };
        return Columns.wrap(say(key)) + "  " + again + "\n";
    }
}
