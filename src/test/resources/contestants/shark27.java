import java.util.*;

public class Main {
    static final int N = 4, EMPTY = 0, SHARK = 17;
    static final int[] dr = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] dc = {0, 0, -1, -1, -1, 0, 1, 1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][][] board = new int[N][N][2];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                board[i][j][0] = in.nextInt();
                board[i][j][1] = in.nextInt();
            }
        }
        System.out.println(play(board, 0, 0));
    }

    static int play(int[][][] prev, int sr, int sc) {
        int[][][] cur = new int[N][N][];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) cur[i][j] = prev[i][j].clone();
        int gain = cur[sr][sc][0], sd = cur[sr][sc][1];
        cur[sr][sc][0] = SHARK;
        for (int k = 1; k <= 16; k++) {
            int[] p = search(cur, k);
            if (p != null) step(cur, p[0], p[1]);
        }
        cur[sr][sc][0] = EMPTY;
        int best = 0;
        int r = sr + dr[sd], c = sc + dc[sd];
        while (check(r, c)) {
            if (cur[r][c][0] != EMPTY) best = Math.max(best, play(cur, r, c));
            r += dr[sd];
            c += dc[sd];
        }
        return gain + best;
    }

    static int[] search(int[][][] b, int k) {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (b[r][c][0] == k) return new int[] {r, c};
        return null;
    }

    static void step(int[][][] b, int r, int c) {
        int[] me = b[r][c];
        for (int cnt = 0; cnt < 8; cnt++) {
            int nr = r + dr[me[1]], nc = c + dc[me[1]];
            if (check(nr, nc) && b[nr][nc][0] != SHARK) {
                b[r][c] = b[nr][nc];
                b[nr][nc] = me;
                return;
            }
            if (++me[1] > 8) me[1] = 1;
        }
    }

    static boolean check(int r, int c) {
        return r >= 0 && c >= 0 && r < N && c < N;
    }
}
