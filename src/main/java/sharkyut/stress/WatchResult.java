package sharkyut.stress;

import static sharkyut.output.Message.say;

import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.stress.naming.Part;

/**
 * What watching a program showed.
 *
 * @param remark how the watch ended, for a report in which no finding stands
 * @param cleared the parts of the program that were seen to be right, or that it does not have
 * @param clearerOn the counterexamples on which a second watch may show what this one left unclear
 */
public record WatchResult(
        Sight sight, String remark, @Nullable Finding finding, Set<Part> cleared, Predicate<int[]> clearerOn) {
    /** How much was seen. */
    public enum Sight {
        /** No variable was followed. */
        NOTHING,
        /** A variable was followed, but it did not show where the program goes wrong. */
        UNCLEAR,
        DIFFERENCE
    }

    public WatchResult(Sight sight, String remark, @Nullable Finding finding, Set<Part> cleared) {
        this(sight, remark, finding, cleared, numbers -> false);
    }

    /** No variable was followed, for the reason that these words give. */
    public static WatchResult nothing(String why) {
        return new WatchResult(Sight.NOTHING, Columns.wrap(why), null, Set.of());
    }

    public static WatchResult unclear(String variable, Predicate<int[]> clearerOn) {
        return new WatchResult(Sight.UNCLEAR, Columns.wrap(say("watch.unclear", variable)), null, Set.of(), clearerOn);
    }

    public static WatchResult of(Finding finding, String variable) {
        return new WatchResult(Sight.DIFFERENCE, Columns.wrap(say("watch.unclear", variable)), finding, Set.of());
    }
}
