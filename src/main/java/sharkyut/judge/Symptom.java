package sharkyut.judge;

import java.util.Locale;

/** Something that fails a program whatever it makes of the rules. */
public enum Symptom {
    UNSTEADY,
    NEVER_RUNS,
    NO_OUTPUT,
    IGNORES_INPUT,
    EXTRA_OUTPUT,
    // The rest are only told to people, and never appear in JSON.
    /** The program expects the number of cases first. */
    COUNT_LINE,
    /** The answer is wrong, and other text is printed beside it. */
    ALSO_TEXT,
    UNCLEAR_ANSWER,
    NO_NUMBER,
    /** The program ran past its time, but was let finish. */
    TOO_SLOW,
    STOPPED,
    TOO_MUCH_OUTPUT,
    TOO_MUCH_MEMORY;

    boolean mayMissInput() {
        return compareTo(EXTRA_OUTPUT) < 0;
    }

    boolean isForScripts() {
        return compareTo(COUNT_LINE) < 0;
    }

    /** The name that scripts rely on. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
