package sharkyut.cli;

import java.io.IOException;
import org.apache.commons.io.function.IORunnable;
import sharkyut.judge.process.ProcessTree;

/** A report that is printed once: when the work is done, or else on Ctrl-C or SIGTERM. */
final class LastWords implements AutoCloseable {
    private boolean closed;

    LastWords(IORunnable ifInterrupted) {
        ProcessTree.atExit(() -> {
            try {
                instead(ifInterrupted);
            } catch (IOException nobodyListens) {
                // The JVM is ending anyway.
            }
        });
    }

    synchronized void instead(IORunnable report) throws IOException {
        if (!closed) {
            closed = true;
            report.run();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
