package sharkyut.system;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IORunnable;
import sharkyut.output.Reason;

/** Writes under a hidden name and then renames, so that nobody ever sees half a file. */
public final class WholeFiles {
    /** On Ctrl-C the JVM takes this lock for good, so the write in hand ends and no other begins. */
    private static final Lock WRITING = new ReentrantLock(true);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(WRITING::lock));
    }

    private WholeFiles() {}

    /** Fails now if writing this file would fail later. Folders that are missing above it are taken to be made then. */
    public static void rehearse(Path file) throws IOException {
        uninterrupted(file, () -> {
            Path highestNew = file.toAbsolutePath();
            while (highestNew.getParent() != null && !Files.exists(highestNew.getParent())) {
                highestNew = highestNew.getParent();
            }
            Files.delete(Files.createFile(draftOf(highestNew)));
        });
    }

    /** Writes a file in place of any that is there, whose mode it keeps. */
    public static void replace(Path file, String text) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) { // a device or a pipe must stay what it is
            naming(file, () -> Files.writeString(file, text));
        } else {
            uninterrupted(file, () -> write(Files.exists(file) ? file.toRealPath() : file, text, ATOMIC_MOVE));
        }
    }

    /** Writes two files that belong together, both or neither. Unless an option says so, it replaces nothing. */
    public static void writePair(Path first, String firstText, Path second, String secondText, CopyOption... options)
            throws IOException {
        uninterrupted(second, () -> {
            Path folder = first.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) { // on JDK 17, creating it would fail where it is a link
                Files.createDirectories(folder);
            }
            write(first, firstText, options);
            try {
                write(second, secondText, options);
            } catch (IOException e) {
                Files.delete(first);
                throw e;
            }
        });
    }

    private static void write(Path file, String text, CopyOption... options) throws IOException {
        Path draft = draftOf(file);
        try {
            Files.writeString(draft, text, CREATE_NEW);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, options);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    private static Path draftOf(Path file) {
        return file.resolveSibling(".sharkyut-" + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE));
    }

    private static void uninterrupted(Path file, IORunnable work) throws IOException {
        WRITING.lock();
        try {
            naming(file, work);
        } finally {
            WRITING.unlock();
        }
    }

    private static void naming(Path file, IORunnable work) throws IOException {
        try {
            work.run();
        } catch (IOException e) {
            throw new IOException(say("file.unwritable", file, Reason.of(e)), e);
        }
    }
}
