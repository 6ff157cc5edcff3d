package sharkyut.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Waits for what other processes do. */
public final class Processes {
    private Processes() {}

    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int polls = 0; !condition.call(); polls++) {
            if (polls == 3000) {
                throw new AssertionError("waited in vain for " + what);
            }
            Thread.sleep(20);
        }
    }

    /** A zombie counts as ended: in a container there may be nobody to reap it. Linux only. */
    public static void awaitEnd(String pid) throws Exception {
        await("process " + pid + " to end", () -> {
            try {
                return Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
            } catch (IOException gone) {
                return true;
            }
        });
    }
}
