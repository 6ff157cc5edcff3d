package sharkyut.output;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.nio.file.FileSystemException;

/** Why a file operation failed. For the common causes the JDK's message is only the path. */
public final class Reason {
    private Reason() {}

    public static String of(IOException e) {
        String key = "reason." + e.getClass().getSimpleName();
        if (Message.exists(key)) {
            return say(key);
        }
        return String.valueOf(e instanceof FileSystemException system ? system.getReason() : e.getMessage());
    }
}
