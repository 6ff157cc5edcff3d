package sharkyut.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sharkyut.diagnosis.Outcome;
import sharkyut.diagnosis.Stress;
import sharkyut.diagnosis.StressJson;
import sharkyut.diagnosis.StressText;
import sharkyut.judge.Case;
import sharkyut.judge.CaseFolder;
import sharkyut.output.Message;
import sharkyut.process.ProcessTree;

/** Saves and prints what is new in each outcome, and keeps the latest for Ctrl-C. */
final class Keeper implements Stress.Listener, AutoCloseable {
    private final Set<String> printed = new HashSet<>();
    private final @Nullable StressText text;
    private final Streams streams;
    private final @Nullable CaseFolder folder;
    private Outcome latest;
    private @Nullable String savedAs;
    private @Nullable IOException unsaved;
    private boolean closed;

    /** With no text, it prints JSON. */
    Keeper(Outcome start, @Nullable StressText text, Streams streams, @Nullable CaseFolder folder) {
        latest = start;
        this.text = text;
        this.streams = streams;
        this.folder = folder;
        ProcessTree.atExit(this::interrupted);
    }

    @Override
    public void progress(Message status) {
        streams.progress(status::toString);
    }

    /** Saving waits for good once the JVM is ending, so it must not hold the lock that the last report needs. */
    @Override
    public void accept(Outcome outcome) throws IOException {
        if (folder != null && !outcome.counterexample().equals(latest.counterexample())) {
            save(folder, outcome.counterexample().orElseThrow());
        }
        show(outcome);
    }

    private synchronized void show(Outcome outcome) throws IOException {
        if (closed) {
            return;
        }
        latest = outcome;
        closed = outcome.hasEnded();
        if (text == null && closed) {
            streams.print(StressJson.of(outcome));
        }
        for (String section : text == null ? List.<String>of() : text.sections(outcome)) {
            if (printed.add(section)) {
                streams.clearProgress();
                streams.print(section);
            }
        }
    }

    /**
     * A simpler counterexample takes the place of our own earlier one. A full disk must not keep it from being shown.
     */
    private void save(CaseFolder into, Case counterexample) {
        try {
            if (savedAs != null) {
                into.write(savedAs, counterexample, ATOMIC_MOVE);
            } else {
                String name = into.freeName(latest.plan().puzzle().name() + "-counterexample-");
                streams.tell(say("stress.saved", into.write(name, counterexample)));
                savedAs = name;
            }
        } catch (IOException e) {
            unsaved = e;
        }
    }

    void checkSaved() throws IOException {
        if (unsaved != null) {
            throw unsaved;
        }
    }

    private synchronized void interrupted() {
        try {
            show(latest.in(Outcome.State.INTERRUPTED));
        } catch (IOException nobodyListens) {
            // The JVM is ending anyway.
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
