package sharkyut.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

/** The entry point. */
final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would spend time loading classes for features that no command uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");

        discardRejectedArchive();
        int exit = new Cli(standardStreams()).run(args);
        if (exit != Exit.OK) {
            System.exit(exit); // only when needed: on newer JDKs it first starts a logger, which is slow
        }
    }

    /** Not System.out, which would swallow a failed write. */
    static Streams standardStreams() {
        return new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminals.detect());
    }

    /** Only the JVM knows whether the launcher's class-data archive is usable. Once it is gone, a new one is made. */
    private static void discardRejectedArchive() {
        String archive = System.getProperty("sharkyut.archive");
        if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(archive).delete();
        }
    }
}
