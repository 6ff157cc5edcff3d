package sharkyut.finding;

import static sharkyut.output.Message.say;

import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;

/**
 * What watching a program showed.
 *
 * @param remark how the watch ended, for a report in which no finding stands
 */
public record Watch(Sight sight, String remark, @Nullable Finding finding) {
    /** How much was seen. */
    public enum Sight {
        /** No variable was followed. */
        NOTHING,
        /** One was, and did not tell. Another game may. */
        UNCLEAR,
        DIFFERENCE
    }

    public static Watch of(Sight sight, String key, Object... arguments) {
        return new Watch(sight, Columns.wrap(say(key, arguments)), null);
    }

    public static Watch of(Finding finding) {
        return new Watch(Sight.DIFFERENCE, "", finding);
    }
}
