package sharkyut.stress.yut.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.stress.yut.watch.Position.Breach;

/** A total that a program held, in the tree of its games, with the positions that fit it. */
final class Node {
    final int total;
    final @Nullable Node parent;
    final List<Position> positions;

    /** By total, in the order in which they were first held. */
    final Map<Integer, Node> children = new LinkedHashMap<>();

    private final int[] rolls;
    private final List<Position> following;
    private @Nullable Node latestChild;

    Node(int[] rolls, int total, @Nullable Node parent, List<Position> positions) {
        this.rolls = rolls;
        this.total = total;
        this.parent = parent;
        this.positions = positions;
        following = Position.distinct(positions.stream().flatMap(position -> position.scoring(rolls)));
    }

    /** The positions that would fit this as the next total. */
    List<Position> fitting(int next) {
        return following.stream().filter(position -> position.total() == next).toList();
    }

    Node enter(int next) {
        latestChild = children.computeIfAbsent(next, unseen -> new Node(rolls, next, this, fitting(next)));
        return latestChild;
    }

    /** Whether the program has gone on to another branch, here or further up. */
    boolean isLeft() {
        return parent != null && (!equals(parent.latestChild) || parent.isLeft());
    }

    Stream<Node> tree() {
        return Stream.concat(Stream.of(this), children.values().stream().flatMap(Node::tree));
    }

    List<Position> real() {
        return positions.stream().filter(Position::isReal).toList();
    }

    /** Those of a program that adds its points in the order of the turns. */
    List<Position> inTurn() {
        return positions.stream()
                .filter(position -> position.breach() != Breach.OUT_OF_TURN)
                .toList();
    }

    /** Whether no legal move gives this total, and the program went on from it. */
    boolean isWrongStep() {
        boolean playsOn =
                !children.isEmpty() || (!inTurn().isEmpty() && inTurn().stream().allMatch(Position::isPastItsBreach));
        return real().isEmpty() && playsOn;
    }
}
