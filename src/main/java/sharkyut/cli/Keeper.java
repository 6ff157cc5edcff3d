package sharkyut.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static sharkyut.output.Message.say;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sharkyut.diagnosis.Investigation;
import sharkyut.diagnosis.StressReport;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;
import sharkyut.output.Message;

/** Saves and shows each counterexample at once, and on Ctrl-C prints whatever has not been printed. */
final class Keeper implements Investigation.Observer, AutoCloseable {
    private final StressReport report;
    private final Streams streams;
    private final boolean json;
    private final @Nullable CaseFolder folder;
    private @Nullable String savedAs;
    private @Nullable IOException unsaved;
    private volatile boolean unshown = true;
    private boolean closed;

    Keeper(StressReport report, Streams streams, boolean json, @Nullable CaseFolder folder) {
        this.report = report;
        this.streams = streams;
        this.json = json;
        this.folder = folder;
        Runtime.getRuntime().addShutdownHook(new Thread(this::interrupted));
    }

    @Override
    public void progress(Message status) {
        streams.progress(status::toString);
    }

    /**
     * A better counterexample takes the place of our own earlier one. A full disk must not keep it from being shown.
     */
    @Override
    public void found(Result counterexample) {
        unshown = true;
        try {
            if (folder != null && savedAs != null) {
                folder.write(savedAs, counterexample.testCase(), ATOMIC_MOVE);
            } else if (folder != null) {
                String name = folder.freeName(report.puzzle().name() + "-counterexample-");
                streams.tell(say("stress.saved", folder.write(name, counterexample.testCase())));
                savedAs = name;
            }
        } catch (IOException e) {
            unsaved = e;
        }
    }

    @Override
    public synchronized void examined(Failure failure) throws IOException {
        print(json ? "" : headline());
    }

    /** The next steps are for people only. */
    synchronized void finish(String nextSteps) throws IOException {
        print(json ? report.json(false) : headline() + report.conclusion() + nextSteps);
        close();
        if (unsaved != null) {
            throw unsaved;
        }
    }

    private synchronized void interrupted() {
        try {
            print(closed ? "" : json ? report.json(true) : headline());
        } catch (IOException nobodyListens) {
            // The JVM is ending anyway.
        }
        close();
    }

    private String headline() {
        String headline = unshown ? report.headline() : "";
        unshown = false;
        return headline;
    }

    private void print(String text) throws IOException {
        if (!closed) {
            streams.clearProgress();
            streams.print(text);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
