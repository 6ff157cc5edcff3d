package sharkyut.judge;

/** Accepted, wrong answer, runtime error, and the time, output and memory limits exceeded. */
public enum Verdict {
    AC,
    WA,
    RE,
    TLE,
    OLE,
    MLE
}
