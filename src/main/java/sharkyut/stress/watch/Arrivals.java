package sharkyut.stress.watch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Puts in order the runs that several debuggers record side by side, so that their speed cannot change a report. */
final class Arrivals {
    /** Ends a debugger, since no more runs are wanted. */
    static final class EnoughException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final Map<Integer, List<Change>> waiting = new HashMap<>();
    private final Predicate<List<Change>> listener;
    private int wanted;
    private int next;

    Arrivals(int runs, Predicate<List<Change>> listener) {
        wanted = runs;
        this.listener = listener;
    }

    /** Returns the recording for the debugger that makes this run, and then one in every so many. */
    Recording recording(int first, int every) {
        PrimitiveIterator.OfInt runs =
                IntStream.iterate(first, run -> run + every).iterator();
        List<Change> changes = new ArrayList<>();
        return new Recording(changes::add, () -> {
            arrive(runs.nextInt(), List.copyOf(changes));
            changes.clear();
        });
    }

    private synchronized void arrive(int run, List<Change> changes) throws EnoughException {
        waiting.put(run, changes);
        while (next < wanted && waiting.containsKey(next)) {
            wanted = listener.test(waiting.remove(next++)) ? wanted : next;
        }
        if (next == wanted) {
            throw new EnoughException();
        }
    }
}
