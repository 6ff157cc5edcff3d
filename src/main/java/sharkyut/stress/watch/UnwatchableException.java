package sharkyut.stress.watch;

import static sharkyut.output.Message.say;

import java.io.IOException;

/** The watch could not be made, or cannot be trusted. The message tells the user why. */
public final class UnwatchableException extends IOException {
    private static final long serialVersionUID = 1;

    public UnwatchableException(String key, Object... arguments) {
        super(say(key, arguments));
    }
}
