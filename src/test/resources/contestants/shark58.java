import java.util.Scanner;

public class Main {
    static final int N = 4;
    static final int[][] DELTA = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    static int[][][] space = new int[N][N][2]; // 0: 번호, 1: 방향

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                space[r][c][0] = sc.nextInt();
                space[r][c][1] = sc.nextInt();
            }
        }
        System.out.println(play(0, 0, 0));
    }

    private static int play(int sharkR, int sharkC, int ate) {
        int[][][] saved = new int[N][N][2];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                saved[i][j][0] = space[i][j][0];
                saved[i][j][1] = space[i][j][1];
            }
        }

        ate += space[sharkR][sharkC][0];
        int sharkD = space[sharkR][sharkC][1];
        space[sharkR][sharkC][0] = 17;
        for (int k = 1; k <= 16; k++) {
            swim(k);
        }
        space[sharkR][sharkC][0] = 0;

        int max = ate;
        int goR = sharkR + DELTA[sharkD][0];
        int goC = sharkC + DELTA[sharkD][1];
        while (check(goR, goC)) {
            if (space[goR][goC][0] != 0) {
                int got = play(goR, goC, ate);
                max = Math.max(max, got);
            }
            goR += DELTA[sharkD][0];
            goC += DELTA[sharkD][1];
        }

        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                space[i][j][0] = saved[i][j][0];
                space[i][j][1] = saved[i][j][1];
            }
        }
        return max;
    }

    private static void swim(int size) {
        int r = -1;
        int c = -1;
        for (int p = 0; p < N * N; p++) {
            if (space[p / N][p % N][0] == size) {
                r = p / N;
                c = p % N;
            }
        }
        if (r == -1) return;

        int d = space[r][c][1];
        for (int turn = 0; turn < 8; turn++) {
            int nr = r + DELTA[d][0];
            int nc = c + DELTA[d][1];
            if (check(nr, nc) && space[nr][nc][0] != 17) {
                space[r][c][1] = d;
                int[] tmp = space[nr][nc];
                space[nr][nc] = space[r][c];
                space[r][c] = tmp;
                break;
            }
            d = d == 8 ? 1 : d + 1;
        }
    }

    private static boolean check(int r, int c) {
        return 0 <= r && r < N && 0 <= c && c < N;
    }
}
