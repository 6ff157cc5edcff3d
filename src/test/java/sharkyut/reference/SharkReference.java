package sharkyut.reference;

import java.util.ArrayList;
import java.util.List;

/** The shark rules, deliberately plain: a copy of the board for each meal, no pruning, nothing shared. */
public record SharkReference(Fish[][] board, int row, int column, Fish eaten, int total, Fish[][] before) {
    public record Fish(int number, int direction) {}

    // By direction, from 1.
    private static final int[] DOWN = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] RIGHT = {0, 0, -1, -1, -1, 0, 1, 1, 1};

    public static int solve(int[] numbers) {
        return firstMeal(numbers).best();
    }

    public static SharkReference firstMeal(int[] numbers) {
        Fish[][] board = new Fish[4][4];
        for (int i = 0; i < 16; i++) {
            board[i / 4][i % 4] = new Fish(numbers[2 * i], numbers[2 * i + 1]);
        }
        return eat(board, 0, 0, 0);
    }

    public int best() {
        int best = total;
        for (SharkReference next : nextMeals()) {
            best = Math.max(best, next.best());
        }
        return best;
    }

    /** Counts this meal and all that can follow it. */
    public long nodes() {
        return 1 + nextMeals().stream().mapToLong(SharkReference::nodes).sum();
    }

    /** Nearest first. */
    public List<SharkReference> nextMeals() {
        List<SharkReference> meals = new ArrayList<>();
        for (int distance = 1; distance < 4; distance++) {
            int r = row + distance * DOWN[eaten.direction];
            int c = column + distance * RIGHT[eaten.direction];
            if (inside(r, c) && board[r][c] != null) {
                meals.add(eat(board, r, c, total));
            }
        }
        return meals;
    }

    /** The board right after the meal, and after each living fish's move. */
    public List<Fish[][]> history() {
        var again = new SharkReference(copy(before), row, column, eaten, total, before);
        again.board[row][column] = null;
        List<Fish[][]> boards = new ArrayList<>();
        for (int number = 0; number <= 16; number++) {
            if (number == 0 || again.move(number)) {
                boards.add(copy(again.board));
            }
        }
        return boards;
    }

    private static Fish[][] copy(Fish[][] board) {
        return new Fish[][] {board[0].clone(), board[1].clone(), board[2].clone(), board[3].clone()};
    }

    private static SharkReference eat(Fish[][] before, int row, int column, int total) {
        Fish[][] board = copy(before);
        Fish eaten = board[row][column];
        board[row][column] = null;
        var meal = new SharkReference(board, row, column, eaten, total + eaten.number, before);
        for (int number = 1; number <= 16; number++) {
            meal.move(number);
        }
        return meal;
    }

    private boolean move(int number) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                if (board[r][c] != null && board[r][c].number == number) {
                    int d = board[r][c].direction;
                    while (!inside(r + DOWN[d], c + RIGHT[d]) || (r + DOWN[d] == row && c + RIGHT[d] == column)) {
                        d = d % 8 + 1;
                    }
                    board[r][c] = board[r + DOWN[d]][c + RIGHT[d]];
                    board[r + DOWN[d]][c + RIGHT[d]] = new Fish(number, d);
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 4 && column >= 0 && column < 4;
    }
}
