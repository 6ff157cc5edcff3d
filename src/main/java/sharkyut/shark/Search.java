package sharkyut.shark;

import static sharkyut.shark.Grid.WALL;

import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/**
 * Finds the most that the shark can eat, by depth-first search on one board: eat, let the fish swim, try each fish
 * ahead, and undo. A node is one meal. There are at most three choices a meal and sixteen meals a game.
 */
final class Search implements Solver {
    private final Board board = new Board();
    private final Listener listener;
    private int best;
    private long nodes;
    private long cuts;

    Search(Listener listener) {
        this.listener = listener;
    }

    @Override
    public Solution solve(int[] numbers) {
        board.load(numbers);

        best = 0;
        nodes = 0;
        cuts = 0;
        search(0, 0);
        return new Solution(best, nodes, cuts);
    }

    private void search(int cell, int scoreBefore) {
        nodes++;
        int score = scoreBefore + board.eat(cell);
        listener.ate(cell, score);
        if (score > best) {
            best = score;
            listener.raisedBest();
        }

        int ceiling = board.ceiling(score);
        if (ceiling <= best) {
            cuts++;
            listener.cut(ceiling, best);
        } else {
            board.swim();
            listener.swam();
            for (int prey = board.beyond(cell); prey != WALL; prey = board.beyond(prey)) {
                if (board.hasFish(prey)) {
                    search(prey, score);
                } else {
                    listener.skippedEmpty(prey);
                }
            }
            board.undoSwim();
            listener.undidSwim();
        }
        board.undoEat();
        listener.undidEat(cell, scoreBefore);
    }
}
