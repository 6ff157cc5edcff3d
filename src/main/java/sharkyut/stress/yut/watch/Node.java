package sharkyut.stress.yut.watch;

import static sharkyut.stress.yut.watch.Position.Breach.COLLISION;
import static sharkyut.stress.yut.watch.Position.Breach.FINISHED_PIECE;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A total that a program held, in the tree of its games. */
final class Node {
    final int total;
    final @Nullable Node parent;

    /** The positions that fit the totals so far by legal moves, and those that fit only by a forbidden choice. */
    final List<Position> real;

    final List<Position> unreal;

    /** By total, in the order in which they were first held. */
    final Map<Integer, Node> children = new LinkedHashMap<>();

    /** Where the next move that scores can lead from the real positions, whether it is legal or not. */
    final List<Position> following;

    /** Whether the program has gone on to another branch, here or further up. */
    boolean isLeft;

    private final int[] rolls;
    private @Nullable Node latestChild;

    Node(int[] rolls, int total, @Nullable Node parent, List<Position> fitting) {
        this.rolls = rolls;
        this.total = total;
        this.parent = parent;
        real = fitting.stream().filter(Position::isReal).toList();
        unreal = fitting.stream().filter(position -> !position.isReal()).toList();
        following = Position.distinct(real.stream().flatMap(position -> position.scoring(rolls)));
    }

    /** The positions that would fit this as the next total. */
    List<Position> fitting(int next) {
        return following.stream().filter(position -> position.total() == next).toList();
    }

    Node enter(int next) {
        if (latestChild != null && latestChild.total != next) {
            latestChild.tree().forEach(node -> node.isLeft = true);
        }
        latestChild = children.computeIfAbsent(next, unseen -> new Node(rolls, next, this, fitting(next)));
        return latestChild;
    }

    /** The last node on the way here whose total is no higher than this one. */
    Node backTo(int lower) {
        return total > lower && parent != null ? parent.backTo(lower) : this;
    }

    /** Whether just one real position fits, and no choice that the control inputs may fail to show. */
    boolean isCertain() {
        return real.size() == 1
                && unreal.stream().noneMatch(way -> way.breach() == COLLISION || way.breach() == FINISHED_PIECE);
    }

    Stream<Node> tree() {
        return Stream.concat(Stream.of(this), children.values().stream().flatMap(Node::tree));
    }

    /** The legal moves whose totals every real position allows, and that the program never held from here. */
    Stream<Position> untried() {
        return following.stream()
                .filter(next -> next.isReal() && !children.containsKey(next.total()))
                .filter(next -> real.stream()
                        .allMatch(position -> position.scoring(rolls)
                                .anyMatch(other -> other.isReal() && other.total() == next.total())));
    }
}
