package sharkyut.puzzle;

import static sharkyut.output.Message.say;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;

/**
 * What watching a program showed.
 *
 * @param stage where it leaves the real game, or null if nothing is blamed
 * @param details numbers for scripts, by name: the source's line, the meal and the fish, where they are known
 * @param text all of it for people
 */
public record Watch(@Nullable Stage stage, String variable, Map<String, Integer> details, String text) {
    /** Scripts rely on these names, in lower case. */
    public enum Stage {
        INPUT,
        FISH,
        SHARK,
        UNDO,
        SCORE;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Watch inconclusive(String why) {
        return new Watch(null, "", Map.of(), Columns.wrap(say(why)));
    }

    public int line() {
        return details.getOrDefault("line", 0);
    }
}
