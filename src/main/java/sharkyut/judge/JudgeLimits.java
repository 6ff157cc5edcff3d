package sharkyut.judge;

import static sharkyut.output.Message.say;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import sharkyut.language.Language;
import sharkyut.output.Columns;
import sharkyut.puzzle.Puzzle;

/** What the online judge allowed a program in this language, if that is known from the first word of its command. */
public record JudgeLimits(Puzzle puzzle, @Nullable Language language, String command) {
    private static final int MEGABYTES = 512;

    /** Warns of a time or a peak of memory that passed here, and would not have there. */
    public String notes(long millis, long kilobytes) {
        int seconds = puzzle.judgeSeconds(language == null ? IntUnaryOperator.identity() : language::extendedSeconds);
        String time = say("limits.time", BigDecimal.valueOf(millis / 10, 2), seconds);
        return (millis > 1000L * seconds ? Columns.wrap(time) + speedHint() : "")
                + (kilobytes > 1024 * MEGABYTES ? Columns.wrap(say("limits.memory", kilobytes / 1024, MEGABYTES)) : "");
    }

    public String speedHint() {
        return Optional.ofNullable(language)
                .flatMap(known -> known.speedHint(command))
                .map(Columns::wrap)
                .orElse("");
    }
}
