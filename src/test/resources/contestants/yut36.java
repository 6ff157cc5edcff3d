import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Game game = new Game();
        for (int i = 0; i < 10; i++) {
            game.dice[i] = sc.nextInt();
        }
        game.search(0, 0);
        System.out.println(game.best);
    }
}

class Game {
    // 안쪽 칸은 100을 더해서 구분
    static final int[][] PATH = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
        {0, 2, 4, 6, 8, 10, 113, 116, 119, 125, 130, 135, 40},
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 122, 124, 125, 130, 135, 40},
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 128, 127, 126, 125, 130, 135, 40}
    };

    int[] dice = new int[10];
    int[] route = new int[4];
    int[] step = new int[4];
    int score;
    int best;

    int cell(int h) {
        if (step[h] >= PATH[route[h]].length) return -1;
        return PATH[route[h]][step[h]];
    }

    boolean overlap(int h) {
        if (cell(h) == -1) return false;
        for (int o = 0; o < 4; o++) {
            if (o != h && cell(o) == cell(h)) return true;
        }
        return false;
    }

    void search(int turn, int out) {
        if (turn == 10) {
            best = Math.max(best, score);
            return;
        }
        for (int h = 0; h <= out && h < 4; h++) {
            if (cell(h) == -1) continue;
            int oldRoute = route[h];
            step[h] += dice[turn];
            if (route[h] == 0 && step[h] % 5 == 0 && step[h] <= 15) {
                route[h] = step[h] / 5;
            }
            if (!overlap(h)) {
                int gain = cell(h) == -1 ? 0 : cell(h) % 100;
                score += gain;
                search(turn + 1, Math.max(out, h + 1));
                score -= gain;
            }
            step[h] -= dice[turn];
            route[h] = oldRoute;
        }
    }
}
