package sharkyut.stress.naming;

/** The part of a program that a mistake is in. */
public enum Part {
    /** Where a move leads. */
    TRACK,
    /** What a move scores. */
    POINTS,
    /** Which pieces may move: how many there are, and what blocks them. */
    PIECES,
    /** Any other rule of the game. */
    PLAY,
    /** Which branches the search tries. */
    BRANCHES,
    /** When the search notes its best. */
    BEST,
    /** What the search puts back after a branch. */
    UNDO,
    /** The total that the search carries along. */
    TOTAL;

    /** Whether the rules are right, and the search over them is not. */
    public boolean isOfSearch() {
        return this == BRANCHES || this == BEST || this == UNDO || this == TOTAL;
    }

    /** Whether the game is played rightly, and only counted wrongly. */
    public boolean changesOnlyTheTotal() {
        return this == POINTS || this == BEST || this == TOTAL;
    }
}
