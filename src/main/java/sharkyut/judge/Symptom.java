package sharkyut.judge;

import java.util.Locale;

/** Something that fails a program whatever it makes of the rules. */
public enum Symptom {
    UNSTEADY,
    NEVER_RUNS,
    NO_OUTPUT,
    IGNORES_INPUT,
    EXTRA_OUTPUT,
    // The rest are only told to people.
    /** It expects the number of cases first. */
    COUNT_LINE,
    /** Other text beside a wrong answer. */
    ALSO_TEXT,
    UNCLEAR_ANSWER,
    NO_NUMBER,
    /** It was let finish. */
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
