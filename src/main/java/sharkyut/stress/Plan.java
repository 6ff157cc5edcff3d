package sharkyut.stress;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.language.SourceFile;
import sharkyut.puzzle.Puzzle;

/**
 * What one stress was asked to do. There is no source if the program is a command.
 *
 * @param given the user's own cases
 * @param finishesListed whether those and the built-in ones are all tried, past the count and the time
 */
public record Plan(
        Rulebook rulebook,
        List<Case> given,
        long seed,
        long mostCases,
        Duration huntTime,
        boolean finishesListed,
        @Nullable SourceFile source) {
    private static final Duration LEAST_TIME_AFTER_HUNT = Duration.ofSeconds(60);

    /** Of the time after the hunt, this much is kept for stopping and reporting. */
    private static final Duration MARGIN = Duration.ofSeconds(3);

    public Puzzle puzzle() {
        return rulebook.puzzle();
    }

    /** The time to suggest when this has run out. */
    public Duration longerTime() {
        return timeAfterHunt().plus(MARGIN).multipliedBy(5);
    }

    Duration timeAfterHunt() {
        return Collections.max(List.of(huntTime, LEAST_TIME_AFTER_HUNT)).minus(MARGIN);
    }
}
