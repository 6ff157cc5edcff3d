package sharkyut.language;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sharkyut.output.Message;

/** A language whose source files can be judged. {@link SourceFile} lists them. */
public interface Language {
    /** The judge lets the stack grow to its memory limit. */
    long JUDGE_STACK = 512L << 20;

    /** Of its files, in lower case, the usual one first. */
    List<String> endings();

    /** Whether a command of this name runs the language. */
    default boolean isRunBy(String command) {
        return false;
    }

    /** The judge's time for it, on a problem that gives slow languages more. */
    default int extendedSeconds(int seconds) {
        return seconds;
    }

    /** What else may help a slow program. */
    default Optional<Message> speedHint(String command) {
        return Optional.empty();
    }

    Program build(SourceFile source, Workshop workshop) throws IOException;
}
