package sharkyut.diagnosis;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sharkyut.judge.Failure;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.Symptom;
import sharkyut.judge.Verdict;
import sharkyut.language.Fault;
import sharkyut.language.SourceFile;
import sharkyut.output.Columns;
import sharkyut.output.Shell;
import sharkyut.puzzle.Watch;

/**
 * An outcome for people: the details first, and last the few lines that must stay on the screen.
 *
 * @param solve the command that solves the puzzle
 * @param again the command that repeats this stress
 */
public record StressText(JudgeLimits limits, String solve, String again) {
    /** A hunt that runs out of time before so many cases has not even been through the bundled ones. */
    private static final int FEW_CASES = 100;

    /** Past this, the closing lines leave out a tool's own words, which stand above. */
    private static final int LONGEST_CAUSE = 100;

    /** A section stays the same as the outcome grows, so those that are new can be printed at once. */
    public List<String> sections(Outcome outcome) throws IOException {
        List<Failure> failures = outcome.failures();
        if (failures.isEmpty()) {
            return outcome.hasEnded() ? List.of(pass(outcome)) : List.of();
        }
        List<String> sections = new ArrayList<>();
        for (int i = 0; i < failures.size() - (outcome.state() == Outcome.State.EXAMINING ? 1 : 0); i++) {
            Verdict verdict = failures.get(i).result().verdict();
            String title = i == 0
                    ? say(
                            "stress.failed",
                            verdict,
                            outcome.tally().cases(),
                            outcome.plan().seed())
                    : say("stress.also", verdict);
            sections.addAll(counterexample(title, failures.get(i)));
        }
        if (outcome.comparison() != null) {
            sections.add(say("stress.stderr") + "\n" + outcome.comparison().text());
        }
        SourceFile source = outcome.plan().source();
        if (outcome.watch() != null && source != null) {
            sections.add(outcome.watch().text() + source.quote(outcome.watch().line()));
        }
        outcome.names().edits().forEach(edit -> sections.add(NamesText.mistake(edit)));
        if (outcome.crash() != null) {
            sections.add(String.join("\n", counterexample(say("stress.crash"), outcome.crash()))
                            .strip() + "\n");
        }
        if (outcome.hasEnded()) {
            outcome.names().withdrawn().forEach(edit -> sections.add(Columns.wrap(say("stress.withdrawn", edit))));
            sections.add(NamesText.evidence(outcome));
            sections.add(failures.get(0).result().verdict() == Verdict.TLE ? limits.speedHint() : "");
            sections.add(commands(outcome, outcome.failure().orElseThrow()));
        }
        List<String> spaced = new ArrayList<>(sections.stream()
                .filter(text -> !text.isEmpty())
                .map(text -> text + "\n")
                .toList());
        spaced.addAll(
                outcome.hasEnded() ? List.of(closing(outcome, outcome.failure().orElseThrow())) : List.of());
        return spaced;
    }

    private String pass(Outcome outcome) {
        Hunt.Tally tally = outcome.tally();
        String key = outcome.state() == Outcome.State.INTERRUPTED
                ? "stress.stopped"
                : tally.cutShort() && tally.cases() < FEW_CASES ? "stress.few-cases" : "stress.passed";
        long longer = 10 * Math.max(60, outcome.plan().huntTime().toSeconds());
        return limits.notes(tally.millis(), tally.kilobytes())
                + Columns.wrap(say(key, tally.cases(), outcome.plan().seed(), longer));
    }

    private static List<String> counterexample(String title, Failure failure) {
        String heading = failure.symptom() == Symptom.NEVER_RUNS
                ? say("stress.never-runs")
                : title + "\n\n" + failure.result().testCase().input();
        return List.of(failure.faultsText(), heading + "\n" + failure.details(), failure.advice());
    }

    private String commands(Outcome outcome, Failure failure) throws IOException {
        var text = new StringBuilder();
        if (wantsDebugOutput(outcome, failure)) {
            text.append(DebugOutput.advice(outcome.plan().puzzle(), limits.language()))
                    .append('\n');
        }
        if (failure.isAboutTheGame() && !failure.result().hitALimit()) {
            Names names = outcome.names();
            String assume = names.isWhole() ? " " + Shell.line(List.of("--assume", Names.joined(names.edits()))) : "";
            String input = failure.result().testCase().input().strip().replace('\n', ' ');
            text.append(say(names.isWhole() ? "stress.see-wrong" : "stress.see-right") + "\n");
            text.append("  echo " + input + " | " + solve + " --explain" + assume + "\n");
        }
        return text + say("stress.repeat") + "\n  " + again + "\n";
    }

    private static boolean wantsDebugOutput(Outcome outcome, Failure failure) {
        return outcome.state() == Outcome.State.DONE
                && outcome.comparison() == null
                && failure.isAboutTheGame()
                && cause(outcome, failure).isEmpty();
    }

    private static String closing(Outcome outcome, Failure failure) {
        Optional<String> cause = cause(outcome, failure);
        String next = switch (outcome.state()) {
            case OUT_OF_TIME ->
                say(
                        cause.isPresent() ? "stress.next.fix-late" : "stress.next.more-time",
                        5 * outcome.plan().timeAfterHunt().plusSeconds(3).toSeconds());
            case INTERRUPTED -> say("stress.next.interrupted");
            default ->
                say(
                        cause.isPresent()
                                ? "stress.next.fix"
                                : wantsDebugOutput(outcome, failure) ? "stress.next.print" : "stress.next.explain");
        };
        return Columns.wrap(failure.result().verdict() + ": " + Failure.complaint(failure.result()) + ".")
                + Columns.wrap(cause.map(known -> say("stress.cause", known)).orElse(say("stress.no-cause")))
                + Columns.wrap(next);
    }

    /** What a tool saw happen, unless the board went wrong before it. Else the names, a difference and a symptom. */
    private static Optional<String> cause(Outcome outcome, Failure failure) {
        Optional<Fault> fault =
                outcome.faults().stream().filter(Fault::happened).findFirst();
        Watch watch = outcome.watch();
        if (fault.isPresent()
                && !failure.wantsCountLine()
                && (watch == null
                        || watch.stage() == null
                        || (watch.stage() == Watch.Stage.FISH && watch.line() == 0))) {
            String headline = fault.get().headline();
            return Optional.of(headline.length() > LONGEST_CAUSE ? headline.replaceFirst(" \\(.*", "") : headline);
        }
        SourceFile source = outcome.plan().source();
        List<String> causes = new ArrayList<>();
        if (!outcome.names().edits().isEmpty()) {
            causes.add(NamesText.cause(outcome.names()));
        }
        if (watch != null && watch.stage() != null && source != null) {
            causes.add(say("watch.cause." + watch.stage().id(), source.place(watch.line())));
        } else if (outcome.comparison() != null && outcome.comparison().foundWrong()) {
            causes.add(say("stress.cause.debug", outcome.comparison().line()));
        }
        fault.filter(seen -> !failure.wantsCountLine())
                .ifPresent(seen ->
                        causes.add(say("stress.cause.fault", seen.source().place(seen.line()))));
        failure.cause().ifPresent(key -> causes.add(say(key)));
        if (causes.isEmpty() && !outcome.faults().isEmpty()) {
            causes.add(say(
                    "stress.cause.warning",
                    outcome.faults()
                            .get(0)
                            .source()
                            .place(outcome.faults().get(0).line())));
        }
        return Optional.of(String.join(" ", causes)).filter(text -> !text.isEmpty());
    }
}
