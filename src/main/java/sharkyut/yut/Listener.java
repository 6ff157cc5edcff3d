package sharkyut.yut;

/** Is told each step of a {@link Search}, just after it is made. This one does nothing, so the JIT drops the calls. */
class Listener {
    /** The piece may not move, or would play the same as another. */
    void skipped(int piece) {}

    void moved(int piece, int score) {}

    void raisedBest() {}

    /** No piece that is still untried at this turn can lead to more than the ceiling. */
    void cutByBound(int ceiling, int best) {}

    void cutAsSeen(int earlierScore) {}

    void undid(int piece, int score) {}
}
