package sharkyut.input;

import java.io.IOException;
import sharkyut.output.Message;
import sharkyut.output.Reason;

/**
 * Something the user gave cannot be used. The message, one line, is all they need to see, with any details below it.
 */
public final class BadInputException extends IOException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final String details;

    public BadInputException(String key, Object... arguments) {
        this(Message.message(key, arguments), "");
    }

    public BadInputException(Message message, String details) {
        super(message.toString());
        key = message.key();
        this.details = details;
    }

    public static BadInputException unreadable(Object file, IOException cause) {
        return new BadInputException("file.unreadable", file, Reason.of(cause));
    }

    public boolean isCompileError() {
        return key.matches("build\\.(failed|slow|no-main|many-mains)");
    }

    public String details() {
        return details;
    }
}
