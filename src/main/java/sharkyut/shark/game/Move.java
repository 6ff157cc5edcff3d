package sharkyut.shark.game;

/**
 * One fish's move.
 *
 * @param facing its direction before, from 1
 * @param ahead what it met in that direction
 * @param other the fish that it changed places with, or 0
 */
public record Move(int fish, int from, int to, int facing, Ahead ahead, int other, Sea after) {
    /** What may lie ahead of a fish. TAKEN is a cell that only a mistaken program keeps it out of. */
    public enum Ahead {
        FREE,
        WALL,
        SHARK,
        TAKEN
    }

    public int direction() {
        return after.direction(to);
    }
}
