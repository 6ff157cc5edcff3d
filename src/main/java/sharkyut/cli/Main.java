package sharkyut.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.Arrays;
import sharkyut.system.LostCharacters;
import sharkyut.system.Platform;

final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would spend time loading classes for features that no command uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", ".*");
        System.setProperty("jdk.console", "java.base"); // keeps JDK 22 to 24 from giving a pipe a console

        if (Platform.WINDOWS) {
            Arrays.setAll(args, index -> new LostCharacters(Platform::reachesJava).restore(args[index]));
        }
        int exit = new Cli(standardStreams()).run(args);
        if (exit != Exit.OK) {
            System.exit(exit); // on newer JDKs exit first starts a slow logger, so a success just returns
        }
    }

    /** These are the raw descriptors, since System.out would swallow a failed write. */
    static Streams standardStreams() {
        return new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminals.detect());
    }
}
