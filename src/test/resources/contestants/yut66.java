import java.util.Scanner;

public class Main {
    private static final int GOAL = 32;
    // points, then where a roll of 1 to 5 leads
    private static final int[][] BOARD = {
        {0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6}, {4, 3, 4, 5, 6, 7},
        {6, 4, 5, 6, 7, 8}, {8, 5, 6, 7, 8, 9}, {10, 20, 21, 22, 28, 29},
        {12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12}, {16, 9, 10, 11, 12, 13},
        {18, 10, 11, 12, 13, 14}, {20, 23, 24, 28, 29, 30}, {22, 12, 13, 14, 15, 16},
        {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18}, {28, 15, 16, 17, 18, 19},
        {30, 25, 26, 27, 28, 29}, {32, 17, 18, 19, 31, 32}, {34, 18, 19, 31, 32, 32},
        {36, 19, 31, 32, 32, 32}, {38, 31, 32, 32, 32, 32}, {13, 21, 22, 28, 29, 30},
        {16, 22, 28, 29, 30, 31}, {19, 28, 29, 30, 31, 32}, {22, 24, 28, 29, 30, 31},
        {24, 28, 29, 30, 31, 32}, {28, 26, 27, 28, 29, 30}, {27, 27, 28, 29, 30, 31},
        {26, 28, 29, 30, 31, 32}, {25, 29, 30, 31, 32, 32}, {30, 30, 31, 32, 32, 32},
        {35, 31, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32}, {0, 32, 32, 32, 32, 32},
    };

    private final int[] rolls = new int[10];
    private final int[] place = new int[4];
    private int points;
    private int maxPoints;

    private void backtrack(int round, long occupied) {
        if (round == rolls.length) {
            maxPoints = Math.max(maxPoints, points);
            return;
        }
        for (int p = 0; p < place.length; p++) {
            int from = place[p];
            if (from == GOAL) {
                continue;
            }
            int to = BOARD[from][rolls[round]];
            if ((occupied & (1L << to)) != 0) {
                continue;
            }
            long after = occupied & ~(1L << from);
            if (to != GOAL) {
                after |= 1L << to;
            }
            place[p] = to;
            points += BOARD[to][0];
            backtrack(round + 1, after);
            points -= BOARD[place[p]][0];
            place[p] = from;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Main game = new Main();
        for (int i = 0; i < 10; i++) {
            game.rolls[i] = sc.nextInt();
        }
        game.backtrack(0, 0L);
        System.out.println(game.maxPoints);
    }
}
