package sharkyut.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.Arrays;
import sharkyut.system.LostCharacters;
import sharkyut.system.Platform;

/** The entry point. */
final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would spend time loading classes for features that no command uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
        System.setProperty("jdk.console", "java.base"); // or JDK 22 to 24 give a console to redirected streams too

        if (Platform.WINDOWS) {
            Arrays.setAll(args, index -> new LostCharacters(Platform::reachesJava).restore(args[index]));
        }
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
}
