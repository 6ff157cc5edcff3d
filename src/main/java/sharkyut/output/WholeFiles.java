package sharkyut.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Writes under a hidden name and then renames, so that nobody ever sees half a file. */
public final class WholeFiles {
    /** On Ctrl-C the JVM takes this for good: the write in hand ends, and no other begins. */
    private static final Lock WRITING = new ReentrantLock(true);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(WRITING::lock));
    }

    private WholeFiles() {}

    /** Writes a file that the user named, in place of any that is there. */
    public static void replace(Path file, String text) throws IOException {
        try {
            if (!Files.exists(file)) {
                write(file, text, ATOMIC_MOVE);
            } else if (Files.isRegularFile(file)) {
                refuseIfRedirectedTo(file);
                write(file.toRealPath(), text, ATOMIC_MOVE);
            } else {
                Files.writeString(file, text); // a device or a pipe must stay what it is
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Replacing the file behind a redirection would lose what has been printed to it. */
    private static void refuseIfRedirectedTo(Path file) throws IOException {
        for (Path stream : List.of(Path.of("/dev/stdout"), Path.of("/dev/stderr"))) {
            if (Files.exists(stream) && Files.isSameFile(file, stream)) {
                throw new IOException("output is redirected to the same file");
            }
        }
    }

    /** Creates two files that belong together: both or neither, and never in place of another. */
    public static void createPair(Path folder, String first, String firstText, String second, String secondText)
            throws IOException {
        WRITING.lock();
        try {
            if (!Files.isDirectory(folder)) { // on JDK 17, creating it would fail where it is a link
                Files.createDirectories(folder);
            }
            write(folder.resolve(first), firstText);
            try {
                write(folder.resolve(second), secondText);
            } catch (IOException e) {
                Files.delete(folder.resolve(first));
                throw e;
            }
        } catch (IOException e) {
            throw failure(folder.resolve(second), e);
        } finally {
            WRITING.unlock();
        }
    }

    private static void write(Path file, String text, CopyOption... options) throws IOException {
        Path draft = file.resolveSibling(".sharkyut-" + UUID.randomUUID());
        WRITING.lock();
        try {
            Files.move(Files.writeString(draft, text, CREATE_NEW), file, options);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        } finally {
            WRITING.unlock();
        }
    }

    private static IOException failure(Path file, IOException cause) {
        return new IOException("cannot write " + file + ": " + Reason.of(cause), cause);
    }
}
