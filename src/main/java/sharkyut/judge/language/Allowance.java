package sharkyut.judge.language;

/** What the online judge gave each kind of program. PyPy, the last, got the most. */
public enum Allowance {
    NATIVE(512, 1, 0),
    JAVA(1040, 2, 1),
    PYTHON(1056, 3, 2),
    PYPY(1152, 3, 2);

    public final int megabytes;
    private final int factor;
    private final int extraSeconds;

    Allowance(int megabytes, int factor, int extraSeconds) {
        this.megabytes = megabytes;
        this.factor = factor;
        this.extraSeconds = extraSeconds;
    }

    /** The time limit for this kind of program, on a problem that gives slow languages more time. */
    public int extendedSeconds(int seconds) {
        return factor * seconds + extraSeconds;
    }
}
