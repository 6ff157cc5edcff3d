package sharkyut.stress;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;

/**
 * What watching a program showed.
 *
 * @param text the report's section about it
 * @param seenRight the keys of the things to check that were seen to be right
 */
public record WatchResult(boolean foundVariable, @Nullable Finding finding, String text, Set<String> seenRight) {
    /** No watch was made. */
    public static final WatchResult NONE = new WatchResult(false, null, "", Set.of());

    /** No variable was followed, for the reason that these words give. */
    public static WatchResult nothing(String why) {
        return new WatchResult(false, null, Columns.wrap(why), Set.of());
    }

    /** A variable was followed, but what it showed is no cause. */
    public static WatchResult unclear(String text, Set<String> seenRight) {
        return new WatchResult(true, null, text, seenRight);
    }

    public static WatchResult of(Finding finding, String text) {
        return new WatchResult(true, finding, text, Set.of());
    }
}
