package sharkyut.yut.game;

import java.util.List;

/**
 * One roll of a game: the squares the piece went over, from first to last, where the pieces stand afterwards, and the
 * moves that were not allowed. A piece that could not move, and was chosen all the same, has skipped the roll. Pieces
 * count from 1 and squares go by name.
 */
public record Turn(
        int roll,
        int piece,
        List<String> path,
        int points,
        int total,
        List<String> squares,
        List<Block> blocks,
        boolean skipped) {
    /** A piece that could not take the roll. The blocker is 0 if it is not another piece that stopped it. */
    public record Block(int piece, String from, String to, int blocker) {}

    public Turn withoutBlocks() {
        return new Turn(roll, piece, path, points, total, squares, List.of(), skipped);
    }

    public String from() {
        return path.get(0);
    }

    public String to() {
        return path.get(path.size() - 1);
    }
}
