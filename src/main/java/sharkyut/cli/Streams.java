package sharkyut.cli;

import static sharkyut.output.Message.say;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import picocli.CommandLine.Help.Ansi;
import sharkyut.input.BadInputException;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;
import sharkyut.output.Reason;
import sharkyut.system.Platform;

/** The standard streams: results on stdout, and messages and a line of progress on stderr. */
final class Streams {
    /** Whoever read the output has gone, as {@code head} does. That deserves no message. */
    static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private static final long FIRST_PROGRESS_NANOS = 500_000_000;
    private static final long PROGRESS_NANOS = 100_000_000;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Terminals terminals;
    private long progressDue = System.nanoTime() + FIRST_PROGRESS_NANOS;
    private String progress = "";

    Streams(InputStream in, OutputStream out, OutputStream err, Terminals terminals) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, terminals.errEncoding());
        this.terminals = terminals;
    }

    InputStream in() {
        return in;
    }

    Terminals terminals() {
        return terminals;
    }

    /** Whether stdout may have colour. picocli knows NO_COLOR, and which Windows consoles have none. */
    boolean hasColour() {
        return terminals.out() && Ansi.AUTO.enabled();
    }

    /** Writes whole lines to stdout, at once. */
    synchronized void print(String lines) throws IOException {
        String shown = progress;
        if (terminals.out()) {
            clearProgress();
        }
        try {
            out.write(lines.getBytes(terminals.outEncoding()));
        } catch (IOException e) {
            throw isPiped() ? new ClosedPipeException() : new IOException(say("file.no-output", Reason.of(e)), e);
        }
        show(shown);
    }

    /** A write to a pipe fails only if its reader has gone. A pipe has no position, which Windows may give as 0. */
    private boolean isPiped() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() == 0 && Platform.WINDOWS;
        } catch (IOException cannotSeek) {
            return true;
        }
    }

    /** Writes one line to stderr, whatever the message holds. */
    synchronized void tell(String message) {
        clearProgress();
        err.print(Printable.escape(message) + "\n");
    }

    void tell(BadInputException refusal) {
        tell(String.valueOf(refusal.getMessage()));
        tellLines(refusal.details());
    }

    void tellLines(String lines) {
        lines.replace("\t", "    ").lines().forEach(this::tell);
    }

    /** Shows how far a long run has come, if someone is watching. */
    synchronized void progress(Supplier<String> status) {
        if (terminals.err() && System.nanoTime() - progressDue >= 0) {
            progressDue = System.nanoTime() + PROGRESS_NANOS;
            show(status.get());
        }
    }

    /** Shows a status with no delay, for a step that may be a long one. */
    synchronized void status(Message status) {
        show(terminals.err() ? status.toString() : "");
    }

    synchronized void clearProgress() {
        show("");
    }

    /** Carriage returns and spaces work on every console, unlike escape sequences. Two extra spaces wipe out a ^C. */
    private void show(String status) {
        if (!status.equals(progress)) {
            err.print("\r" + " ".repeat(Columns.width(progress) + 2) + "\r" + status);
            progress = status;
        }
    }
}
