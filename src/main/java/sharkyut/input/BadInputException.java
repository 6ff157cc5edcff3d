package sharkyut.input;

import java.io.IOException;

/** Something the user gave cannot be used. The message is all they need to see. */
public final class BadInputException extends IOException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }
}
