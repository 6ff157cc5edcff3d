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
    private int best;
    private long nodes;
    private long cuts;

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
        best = Math.max(best, score);

        if (ceiling(cell, score) <= best) {
            cuts++;
        } else {
            board.swim();
            for (int prey = board.beyond(cell); prey != WALL; prey = board.beyond(prey)) {
                if (board.hasFish(prey)) {
                    search(prey, score);
                }
            }
            board.undoSwim();
        }
        board.undoEat();
    }

    /**
     * No game scores more once the shark has eaten on this cell. That is sound because the fish cannot turn the shark:
     * if it faces the wall now, the game is over wherever they swim. Otherwise it can at best eat them all.
     */
    int ceiling(int cell, int score) {
        return board.beyond(cell) == WALL ? score : Board.PERFECT_SCORE;
    }

    Board board() {
        return board;
    }
}
