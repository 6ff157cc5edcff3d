package sharkyut.judge;

import java.util.Locale;

/** Something that fails a program whatever it makes of the rules. */
public enum Symptom {
    UNSTEADY,
    NEVER_RUNS,
    NO_OUTPUT,
    IGNORES_INPUT,
    EXTRA_OUTPUT,
    /** It expects the number of cases first. */
    COUNT_LINE;

    /** The name that scripts rely on. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
