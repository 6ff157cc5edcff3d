package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sharkyut.batch.Batch;
import sharkyut.input.BadInputException;
import sharkyut.system.WholeFiles;

/** The file that a report goes to, or stdout. It replaces only an empty file or an earlier report of the same kind. */
final class ReportFile {
    private static final int SIGNATURE_LENGTH = 1024;

    private final File file;
    private final Streams streams;

    /** Fails now if writing would fail later. The signature is a pattern for the beginning of such a report. */
    ReportFile(File file, String kind, String signature, Streams streams) throws IOException {
        this.file = file;
        this.streams = streams;
        if (isStdout() || (file.exists() && !file.isFile() && !file.isDirectory())) {
            return;
        }
        if (file.isDirectory()
                || file.getPath().isEmpty()
                || (file.length() > 0 && !beginning().matches(signature))) {
            throw new BadInputException("file.not-a-report", file, kind);
        }
        if (!file.getAbsoluteFile().getParentFile().isDirectory()) {
            throw unwritable("reason.NoSuchFileException");
        }
        if (file.exists() && !file.canWrite()) {
            throw unwritable("reason.AccessDeniedException");
        }
        for (Path stream : List.of(Path.of("/dev/stdout"), Path.of("/dev/stderr"))) {
            if (file.exists() && Files.exists(stream) && Files.isSameFile(file.toPath(), stream)) {
                throw unwritable("file.redirected"); // replacing it would lose what is printed to it
            }
        }
        WholeFiles.rehearse(file.exists() ? file.toPath().toRealPath() : file.toPath());
    }

    private String beginning() throws IOException {
        try (InputStream bytes = Files.newInputStream(file.toPath())) {
            return new String(bytes.readNBytes(SIGNATURE_LENGTH), UTF_8);
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private IOException unwritable(String reason) {
        return new IOException(say("file.unwritable", file, message(reason)));
    }

    boolean isStdout() {
        return file.getPath().equals("-");
    }

    /** Where the usual output goes: to stderr, if the report has taken stdout. */
    Batch.Sink otherOutput() {
        return isStdout() ? streams::tellLines : streams::print;
    }

    /** Fills the file until the real report is ready. A pipe or stdout cannot be written twice, so it gets nothing. */
    void writeForNow(String text) throws IOException {
        if (!isStdout() && (file.isFile() || !file.exists())) {
            write(text);
        }
    }

    void write(String text) throws IOException {
        if (isStdout()) {
            streams.print(text);
        } else {
            WholeFiles.replace(file.toPath(), text);
        }
    }
}
