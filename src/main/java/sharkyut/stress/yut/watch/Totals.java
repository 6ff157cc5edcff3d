package sharkyut.stress.yut.watch;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sharkyut.stress.yut.watch.Difference.Stage;
import sharkyut.stress.yut.watch.Position.Breach;
import sharkyut.yut.game.Turn;
import sharkyut.yut.game.YutRules;

/**
 * The totals that a program held on one input, as a tree, against the real game's. A higher total is a move, and a
 * lower one goes back to where it was held before. That reads a parameter, a variable with += and -=, and games that
 * are played again from 0, all alike. Each method gives the first difference of its stage, if just one position fits
 * it.
 */
final class Totals {
    private final int[] rolls;
    private final Node root;
    private boolean isReadable = true;

    /** The reading ends once the program plays on from a total that nothing explains. */
    Totals(int[] rolls, List<Integer> held) {
        this.rolls = rolls;
        root = new Node(rolls, 0, null, List.of(Position.START));
        Node node = root;
        boolean mayBeSameGame = false; // some programs only set the total to 0 for a forbidden choice, and go on
        for (int i = 0; i < held.size() && isReadable; i++) {
            int total = held.get(i);
            int next = i + 1 < held.size() ? held.get(i + 1) : 0;
            if (total > node.total && node.positions.isEmpty()) {
                node.enter(total);
                break;
            } else if (total > node.total) {
                node = node.enter(total);
                isReadable = !(mayBeSameGame && node.positions.isEmpty());
            } else if (total < node.total && next > total) { // only where a fall ends counts
                mayBeSameGame =
                        total == 0 && node.fitting(node.total + next).stream().anyMatch(Position::isForbidden);
                node = back(node, total);
            }
        }
    }

    /** The totals cannot be read if they go straight to another branch, as with a stack of positions. */
    private Node back(Node from, int total) {
        Node earlier = from;
        while (earlier.total > total && earlier.parent != null) {
            earlier = earlier.parent;
        }
        if (earlier.total == total) {
            return earlier;
        }
        isReadable = earlier.fitting(total).stream().noneMatch(Position::isReal);
        return isReadable ? from.enter(total) : from;
    }

    boolean isReadable() {
        return isReadable;
    }

    /** Whether it plays on after a forbidden choice, which is right if it throws that game away later. */
    boolean playsOnRegardless() {
        return root.tree().anyMatch(node -> node.isWrongStep() && !node.positions.isEmpty());
    }

    /** Whether all that was seen is the real game. */
    boolean isFaultless() {
        return isReadable && root.tree().noneMatch(Node::isWrongStep) && triesEverything();
    }

    boolean triesEverything() {
        List<Node> left = root.tree().filter(Node::isLeft).toList();
        return isReadable
                && !left.isEmpty()
                && left.stream().allMatch(node -> untried(node, node.real()).isEmpty());
    }

    /** Whether a game was seen to the end, in which one piece takes all rolls but the last. */
    boolean showsWalk() {
        return root.tree()
                .flatMap(node -> node.real().stream())
                .anyMatch(end -> end.turn() == rolls.length
                        && Collections.frequency(end.line().subList(0, Walk.TURNS), 0) == Walk.TURNS);
    }

    /**
     * The first game gives every roll to one piece. That another moves instead is no fault in a program that does not
     * try everything, as it may choose its moves in another order.
     */
    Optional<Difference> track(boolean triesEverything) {
        Node node = root;
        for (Turn move :
                YutRules.REAL.play(rolls, Collections.nCopies(Walk.TURNS, 0)).turns()) {
            Node next = node.children.values().stream().findFirst().orElse(null);
            if (next == null) {
                break;
            }
            if (move.points() == 0 || next.total != move.total()) {
                boolean isWrong = move.points() == 0
                        ? next.positions.isEmpty()
                        : next.real().isEmpty() || triesEverything;
                List<Integer> line = Collections.nCopies(node.real().get(0).turn() + 1, 0);
                return isWrong
                        ? Optional.of(new Difference(Stage.TRACK, rolls, line, node.total, next.total))
                        : Optional.empty();
            }
            node = next;
        }
        return Optional.empty();
    }

    Optional<Difference> collision() {
        for (Node node : wrongSteps()) {
            Node parent = Objects.requireNonNull(node.parent);
            int turn = parent.real().get(0).turn();
            List<Position> fitting = node.inTurn().stream()
                    .filter(position -> position.line().size() > turn)
                    .toList();
            boolean isBeforeLastTurn =
                    fitting.stream().allMatch(position -> position.line().size() <= Walk.TURNS);
            if (fitting.size() == 1 && fitting.get(0).breach() != Breach.FINISHED_PIECE && isBeforeLastTurn) {
                return Optional.of(
                        new Difference(Stage.COLLISION, rolls, fitting.get(0).line(), parent.total, node.total));
            }
        }
        return Optional.empty();
    }

    Optional<Difference> state() {
        for (Node node : wrongSteps()) {
            Node parent = Objects.requireNonNull(node.parent);
            if (node.inTurn().isEmpty()) {
                return Optional.of(
                        new Difference(Stage.STATE, rolls, parent.real().get(0).line(), parent.total, node.total));
            }
        }
        return Optional.empty();
    }

    /** Those that follow one real position. */
    private List<Node> wrongSteps() {
        return root.tree()
                .filter(node -> node.isWrongStep()
                        && node.parent != null
                        && node.parent.real().size() == 1)
                .toList();
    }

    /** A move with a wrong total was tried all the same, so a position from which one was made is passed over. */
    Optional<Difference> skipped() {
        for (Node node : root.tree().filter(Node::isLeft).toList()) {
            boolean isPlain = node.real().size() == 1
                    && node.children.values().stream()
                            .noneMatch(child -> child.inTurn().isEmpty());
            List<Position> untried = untried(node, node.inTurn());
            if (isPlain && !untried.isEmpty()) {
                Position missed = untried.get(0);
                return Optional.of(new Difference(Stage.SKIPPED, rolls, missed.line(), node.total, missed.total()));
            }
        }
        return Optional.empty();
    }

    /** The legal moves whose totals every one of these positions allows, and that the program never held from here. */
    private List<Position> untried(Node node, List<Position> positions) {
        return node.real().stream()
                .flatMap(position -> position.scoring(rolls))
                .filter(next -> next.isReal() && !node.children.containsKey(next.total()))
                .filter(next -> positions.stream().allMatch(position -> allows(position, next.total())))
                .toList();
    }

    private boolean allows(Position position, int total) {
        boolean mayBeThrownAway = position.breach() == Breach.COLLISION && !position.isPastItsBreach();
        return !mayBeThrownAway
                && position.scoring(rolls)
                        .anyMatch(next -> next.total() == total && next.isReal() == position.isReal());
    }
}
