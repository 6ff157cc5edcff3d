package sharkyut.shark;

/** Is told each step of a {@link Search}, just after it is made. This one does nothing, so the JIT drops the calls. */
class Listener {
    void ate(int cell, int score) {}

    void raisedBest() {}

    void cut(int ceiling, int best) {}

    void swam() {}

    void skippedEmpty(int cell) {}

    void undidSwim() {}

    void undidEat(int cell, int score) {}
}
