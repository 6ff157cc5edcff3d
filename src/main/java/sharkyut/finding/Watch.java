package sharkyut.finding;

import static sharkyut.output.Message.say;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.stress.naming.Part;

/**
 * What watching a program showed.
 *
 * @param remark how the watch ended, for a report in which no finding stands
 * @param cleared the parts of the program that were seen to be right, or that it does not have
 */
public record Watch(Sight sight, String remark, @Nullable Finding finding, Set<Part> cleared) {
    /** How much was seen. */
    public enum Sight {
        /** No variable was followed. */
        NOTHING,
        /** One was, and did not tell. Another game may. */
        UNCLEAR,
        DIFFERENCE
    }

    public static Watch of(Sight sight, String key, Object... arguments) {
        return new Watch(sight, Columns.wrap(say(key, arguments)), null, Set.of());
    }

    public static Watch of(Finding finding, String variable) {
        return new Watch(Sight.DIFFERENCE, Columns.wrap(say("watch.unclear", variable)), finding, Set.of());
    }
}
