package sharkyut.input;

import java.io.IOException;
import sharkyut.output.Message;
import sharkyut.output.Reason;

/**
 * Something the user gave cannot be used. The message, one line, is all they need to see, with any details below it.
 */
public final class BadInputException extends IOException {
    private static final long serialVersionUID = 1;

    /** A compile error is told apart from other bad input, because it is also a verdict on the program. */
    public enum Kind {
        BAD_INPUT,
        COMPILE_ERROR
    }

    private final Kind kind;
    private final String details;

    public BadInputException(String key, Object... arguments) {
        this(Message.message(key, arguments), "");
    }

    public BadInputException(Message message, String details) {
        this(Kind.BAD_INPUT, message, details);
    }

    public BadInputException(Kind kind, Message message, String details) {
        super(message.toString());
        this.kind = kind;
        this.details = details;
    }

    public static BadInputException unreadable(Object file, IOException cause) {
        return new BadInputException("file.unreadable", file, Reason.of(cause));
    }

    public boolean isCompileError() {
        return kind == Kind.COMPILE_ERROR;
    }

    public String details() {
        return details;
    }
}
