package sharkyut.judge;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.language.Allowance;
import sharkyut.judge.language.Language;
import sharkyut.judge.process.Limits;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Puzzle;

/** What the online judge allowed a program. A command has no language, and gets the most that any was allowed. */
public record JudgeLimits(Puzzle puzzle, @Nullable Language language) {
    /** Machines differ, so a run fails only if it takes this many times what the judge allowed. */
    private static final int SLACK = 2;

    private Allowance allowance() {
        return language == null ? Allowance.PYPY : language.allowance();
    }

    private int seconds() {
        return puzzle.judgeSeconds(allowance()::extendedSeconds);
    }

    public Limits byDefault() {
        return Limits.ofCpu(Duration.ofSeconds((long) SLACK * seconds()), 1024L * allowance().megabytes);
    }

    /** Warns of a run that ended well and is no TLE here, but took longer than the online judge allowed. */
    private Optional<Message> slowness(Result result) {
        long millis = result.usage().chargedMillis();
        String key = result.usage().isByClock() ? "limits.clock" : "limits.time";
        return Optional.of(message(key, BigDecimal.valueOf(millis / 100, 1), seconds()))
                .filter(note ->
                        millis > 1000L * seconds() && result.exitCode() == 0 && result.verdict() != Verdict.TLE);
    }

    public String note(Result result) {
        return slowness(result).map(Columns::wrap).orElse("");
    }

    public void writeNote(Result result, JsonGenerator json) throws IOException {
        for (Message note : slowness(result).stream().toList()) {
            json.writeStringField("note", note.in(Locale.ROOT));
        }
    }

    /** Says what the time of a TLE is held against. */
    public String allowed() {
        return say("limits.allowed", seconds());
    }

    /** Says that too, and how many of the answers that a program with a TLE did finish were wrong. */
    public String timeOut(long finished, long wrong) {
        String key =
                finished == 0 ? "limits.finished.none" : wrong == 0 ? "limits.finished.right" : "limits.finished.wrong";
        return Columns.wrap(allowed() + " " + say(key, finished, wrong));
    }

    /** Gives the cuts that make a search quick, if the puzzle needs any, and a quicker Python. */
    public String speedHint() {
        String key = "limits.cuts." + puzzle.name();
        String cuts = Message.exists(key) ? say(key) : "";
        return cuts + (allowance() == Allowance.PYTHON ? Columns.wrap(say("limits.pypy")) : "");
    }
}
