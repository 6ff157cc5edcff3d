package sharkyut.judge;

/** Accepted, wrong answer, runtime error, time limit exceeded, output limit exceeded. */
public enum Verdict {
    AC,
    WA,
    RE,
    TLE,
    OLE
}
