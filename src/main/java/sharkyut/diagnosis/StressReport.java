package sharkyut.diagnosis;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Verdict;
import sharkyut.output.Columns;
import sharkyut.output.JsonLine;
import sharkyut.output.Message;
import sharkyut.puzzle.Comparison;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Puzzle;

/** All that an investigation has found so far, as text or JSON. Another thread may print it at any moment. */
public final class StressReport {
    private static final int COLUMN = 18;
    private static final int ALIKE_SHOWN = 2;

    private final Puzzle puzzle;
    private final long seed;
    private long passed;
    private int failures;
    private @Nullable Failure failure;
    private @Nullable Finding finding;
    private List<Message> patterns = List.of();
    private @Nullable Comparison comparison;
    private boolean outOfTime;

    public StressReport(Puzzle puzzle, long seed) {
        this.puzzle = puzzle;
        this.seed = seed;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public long seed() {
        return seed;
    }

    synchronized void passed(long cases) {
        passed = cases;
    }

    synchronized void failed(Failure latest) {
        if (failure == null || !failure.result().equals(latest.result())) {
            failures++;
            comparison = null;
        }
        failure = latest;
    }

    synchronized void named(Finding found) {
        finding = found;
    }

    synchronized void surveyed(List<Message> found) {
        patterns = found;
    }

    synchronized void compared(Comparison found) {
        comparison = found;
    }

    synchronized void finished(boolean late) {
        outOfTime = late;
    }

    public synchronized @Nullable Failure failure() {
        return failure;
    }

    /** Edits that together predict the program, or none. */
    public synchronized List<String> suspects() {
        return finding == null
                ? List.of()
                : finding.suspect().edits().stream().map(Edit::name).toList();
    }

    /** Whether debug output is the next thing to try. */
    public synchronized boolean wantsDebugOutput() {
        return finding == null && comparison != null && comparison.read() == 0;
    }

    /** The outcome of the hunt, or the latest counterexample. */
    public synchronized String headline() {
        if (failure == null) {
            return Columns.wrap(say("stress.passed", passed, seed));
        }
        Result result = failure.result();
        if (failure.symptom() == Symptom.NEVER_RUNS) {
            return say("stress.never-runs") + "\n" + failure.details() + "\n" + failure.advice() + "\n";
        }
        String title = failures == 1
                ? say("stress.failed", result.verdict(), passed + 1, seed)
                : say("stress.also", result.verdict());
        return title + "\n\n" + result.testCase().input() + "\n" + failure.details() + "\n"
                + paragraph(failure.advice());
    }

    /** What was learnt after the counterexample. */
    public synchronized String conclusion() {
        if (failure == null || comparison == null) {
            return "";
        }
        var text = new StringBuilder();
        if (finding != null) {
            text.append(
                    describe(finding) + "\n" + parting(finding, failure.result().testCase()) + "\n");
            text.append(Columns.wrap(say("stress.fix-first")) + "\n");
        } else if (!patterns.isEmpty()) {
            text.append(say(outOfTime ? "stress.unnamed-yet" : "stress.unnamed") + "\n");
            patterns.forEach(pattern -> text.append(Columns.hang("  -", 4, pattern)));
            text.append("\n");
        }
        text.append(outOfTime ? Columns.wrap(say("stress.out-of-time")) + "\n" : "");
        return text + (comparison.read() == 0 ? "" : say("stress.stderr") + "\n" + comparison.text() + "\n");
    }

    private static String paragraph(String lines) {
        return lines.isEmpty() ? "" : lines + "\n";
    }

    private static String row(String heading, Object words) {
        return Columns.hang("  " + say(heading), COLUMN, words);
    }

    private static String describe(Finding found) {
        var text = new StringBuilder();
        for (Edit edit : found.suspect().edits()) {
            text.append(say(edit.isOfSearch() ? "stress.search-fault" : "stress.mistake", edit.name()) + "\n");
            text.append(row("stress.program", edit.mistake()));
            text.append(row(edit.isOfSearch() ? "stress.advice" : "stress.rule", edit.rule()));
        }
        text.append("\n" + row("stress.evidence", say("stress.predicts", found.answers(), found.wrong())));
        text.append(row("stress.how-often", howOften(found.share())));
        for (Suspect alike : found.alike().stream().limit(ALIKE_SHOWN).toList()) {
            String differs = alike.edits().stream()
                    .filter(edit -> !found.suspect().edits().contains(edit))
                    .map(edit -> edit.mistake().toString())
                    .collect(Collectors.joining(" "));
            text.append(row("stress.alike", say("stress.same-answers", alike.names(), differs)));
        }
        return text.toString();
    }

    private static String howOften(Probes.Share share) {
        if (share.wrong() * 10 >= share.of()) {
            return say("stress.common", Math.round(10.0 * share.wrong() / share.of()) * 10);
        }
        if (share.wrong() < 3) {
            return say("stress.very-rare", share.wrong(), share.of());
        }
        String one = new BigDecimal(share.of() / share.wrong(), new MathContext(1)).toPlainString();
        return say("stress.rare", one) + (share.wrong() * 50 < share.of() ? " " + say("stress.accepted") : "");
    }

    private String parting(Finding found, Case counterexample) {
        Message over = message("stress.game-over");
        return Parting.of(puzzle.under(List.of()), found.suspect().variant(), counterexample.numbers())
                .map(step -> Columns.wrap(say("stress.parting", step.when()))
                        + row("stress.real", Objects.requireNonNullElse(step.real(), over))
                        + row("stress.program", Objects.requireNonNullElse(step.mistaken(), over)))
                .orElse(Columns.wrap(say("stress.never-counted", counterexample.answer())));
    }

    public synchronized String json(boolean interrupted) throws IOException {
        return JsonLine.of(json -> {
            json.writeStringField(
                    "verdict", (failure == null ? Verdict.AC : failure.result().verdict()).name());
            json.writeNumberField("cases", failure == null ? passed : passed + 1);
            json.writeNumberField("seed", seed);
            if (failure != null) {
                json.writeStringField("expected", failure.result().testCase().expected());
                json.writeStringField("actual", failure.result().actual());
                json.writeFieldName("suspects");
                json.writeArray(suspects().toArray(String[]::new), 0, suspects().size());
                failure.writeFields(json);
            }
            if (comparison != null && comparison.read() > 0) {
                comparison.writeField(json);
            }
            if (interrupted) {
                json.writeBooleanField("interrupted", true);
            }
        });
    }
}
