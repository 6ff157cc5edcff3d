package sharkyut.yut.story;

import java.util.List;

/**
 * One roll of a game: the squares the piece went over, from first to last, where the four pieces stand afterwards, and
 * the moves that were not allowed. Pieces count from 1 and squares go by name.
 */
public record Turn(
        int roll, int piece, List<String> path, int points, int total, List<String> squares, List<Block> blocks) {
    /** A piece that could not take the roll, because it would have ended on another. */
    public record Block(int piece, String from, String to, int blocker) {}

    String from() {
        return path.get(0);
    }

    String to() {
        return path.get(path.size() - 1);
    }
}
