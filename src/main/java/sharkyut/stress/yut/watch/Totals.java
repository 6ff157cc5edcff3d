package sharkyut.stress.yut.watch;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.stress.yut.watch.Difference.Stage;
import sharkyut.stress.yut.watch.Position.Breach;
import sharkyut.yut.game.Turn;
import sharkyut.yut.game.YutRules;

/**
 * The totals that a program held on one input, as a tree. A higher total is a move, and a lower one goes back to where
 * it was held before. That reads a parameter, a variable with += and -=, and games that are played again from 0, all
 * alike. A difference is given only if just one real position comes before it.
 */
final class Totals {
    /** A walk gives nine rolls to one piece. The tenth shows what follows a finish, which scores nothing. */
    private static final List<Integer> WALK = Collections.nCopies(9, 0);

    private final String variable;
    private final int[] rolls;
    private final List<Integer> held;
    private final Node root;

    /** The first total that no legal move gives, and that the program goes on from. */
    private @Nullable Node wrong;

    /** Whether the totals come in the order of the turns, one branch after another. */
    final boolean isReadable;

    /** The totals begin with that of the first move. */
    Totals(String variable, int[] rolls, List<Integer> held) {
        this.variable = variable;
        this.rolls = rolls;
        this.held = held;
        root = new Node(rolls, 0, null, List.of(Position.START));
        isReadable = read();
    }

    /** The totals of the real game in which one piece takes the rolls. */
    static List<Integer> walk(int[] rolls) {
        List<Turn> turns = YutRules.REAL.play(rolls, WALK).turns();
        return turns.stream().map(Turn::total).toList();
    }

    /** Builds the tree up to the first wrong step, and tells whether it could be read that far. */
    private boolean read() {
        Node node = root;
        boolean mayBeSameGame = false; // some programs only set the total to 0 for a forbidden choice, and go on
        for (int i = 0; i < held.size(); i++) {
            int total = held.get(i);
            if (total < node.total && i + 1 < held.size() && held.get(i + 1) > total) { // a fall ends here
                mayBeSameGame = total == 0 && node.following.stream().anyMatch(Position::isForbidden);
                node = node.backTo(total);
                if (!node.fitting(total).isEmpty()) { // it went straight to another branch, as a stack of games does
                    return false;
                }
            }
            // Many programs add a move's points first, and then throw the game away. So a wrong step must go on.
            boolean goesOn = total > node.total && node.real.isEmpty();
            node = total > node.total && !goesOn ? node.enter(total) : node;
            if (goesOn || (node.real.isEmpty() && spendsARoll(node.unreal))) {
                boolean isInTurn = node.unreal.isEmpty()
                        ? !mayBeSameGame
                        : node.unreal.stream().anyMatch(Position::isForbidden);
                wrong = isInTurn ? node : null;
                return isInTurn;
            }
        }
        return true;
    }

    static boolean spendsARoll(List<Position> ways) {
        return !ways.isEmpty() && ways.stream().noneMatch(way -> way.breach() == Breach.COLLISION);
    }

    /** The forbidden choices that would give the wrong step. One in the last turn leaves nothing to go on with. */
    List<Position> breaches() {
        return (wrong == null ? Stream.<Position>empty() : wrong.unreal.stream())
                .filter(way -> way.isForbidden() && way.line().size() < rolls.length)
                .toList();
    }

    boolean showsSeveralGames() {
        return isReadable && held.size() > rolls.length;
    }

    /** Whether the search was seen to leave positions, and each only once it had tried every legal move. */
    boolean triesEverything() {
        List<Node> left = root.tree().filter(node -> node.isLeft).toList();
        return isReadable
                && Collections.indexOfSubList(held, walk(rolls)) == 0
                && !left.isEmpty()
                && left.stream().flatMap(Node::untried).findAny().isEmpty();
    }

    /** Whether one piece was seen to take the first nine rolls. */
    boolean showsWalk() {
        return root.tree()
                .flatMap(node -> node.real.stream())
                .anyMatch(position -> Collections.indexOfSubList(position.line(), WALK) == 0);
    }

    /**
     * Where the first game leaves the walk of one piece. Unless the program is known to try everything, it is free to
     * make another move, or none. A move that a later game shows, or one to the finish, is not missed.
     */
    Optional<Difference> track(boolean triesEverything) {
        List<Integer> walk = walk(rolls);
        Node node = root;
        for (int turn = 0; node != null && turn < Math.min(walk.size(), held.size()); turn++) {
            int total = held.get(turn);
            if (total != walk.get(turn)) {
                boolean scores = walk.get(turn) > node.total;
                boolean isMissed = scores && triesEverything && !node.children.containsKey(walk.get(turn));
                boolean isWrong =
                        total > node.total && node.fitting(total).stream().noneMatch(way -> way.isReal() || !scores);
                return Optional.of(difference(Stage.TRACK, WALK.subList(0, turn + 1), node, total))
                        .filter(found -> isWrong || isMissed);
            }
            node = node.children.get(total);
        }
        return Optional.empty();
    }

    /** The first wrong step. It is put down to a choice only as far as all the ways to its total agree. */
    Optional<Difference> wrongStep() {
        Node before = wrong == null ? null : wrong.parent;
        if (wrong == null || before == null || before.real.size() > 1) {
            return Optional.empty();
        }
        List<Position> ways = breaches();
        List<List<Integer>> lines = ways.stream().map(Position::line).distinct().toList();
        if (lines.size() == 1 && ways.get(0).breach() != Breach.FINISHED_PIECE) {
            return Optional.of(difference(Stage.COLLISION, lines.get(0), before, wrong.total));
        }
        boolean isOneTurn =
                spendsARoll(ways) && lines.stream().map(List::size).distinct().count() == 1;
        List<Integer> line = isOneTurn ? lines.get(0) : before.real.get(0).line();
        return Optional.of(difference(Stage.STATE, line, before, wrong.total));
    }

    /** The first missing step. One beside a total that nothing gives is passed over, as it may have wrong points. */
    Optional<Difference> missingStep() {
        return root.tree()
                .filter(node -> node.isLeft && node.isCertain())
                .filter(node ->
                        node.children.keySet().stream().map(node::fitting).noneMatch(List::isEmpty))
                .flatMap(node -> node.untried().map(next -> difference(Stage.SKIPPED, next.line(), node, next.total())))
                .findFirst();
    }

    private Difference difference(Stage stage, List<Integer> line, Node before, int after) {
        return new Difference(stage, variable, rolls, line, before.total, after);
    }
}
