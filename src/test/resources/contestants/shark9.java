import java.util.Scanner;

class Solution {
    static final int EMPTY = 0, SHARK = 999;
    static int[] di = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dj = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[][][] grid = new int[18][4][4];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                int p = sc.nextInt(), d = sc.nextInt();
                grid[0][i][j] = p * 10 + d - 1;
            }
        }
        System.out.println(hunt(1, 0, 0));
    }

    static boolean isIn(int i, int j) {
        return 0 <= i && i < 4 && 0 <= j && j < 4;
    }

    static int hunt(int depth, int si, int sj) {
        int[][] g = grid[depth];
        for (int i = 0; i < 4; i++) System.arraycopy(grid[depth - 1][i], 0, g[i], 0, 4);
        int got = g[si][sj] / 10, sd = g[si][sj] % 10;
        g[si][sj] = SHARK;
        moveAll(g);
        g[si][sj] = EMPTY;
        int ret = got;
        for (int len = 3; len >= 1; len--) {
            int ni = si + di[sd] * len, nj = sj + dj[sd] * len;
            if (!isIn(ni, nj)) continue;
            if (g[ni][nj] == EMPTY) continue;
            ret = Math.max(ret, got + hunt(depth + 1, ni, nj));
        }
        return ret;
    }

    static void moveAll(int[][] g) {
        next:
        for (int no = 1; no <= 16; no++) {
            for (int i = 0; i < 4; i++) {
                for (int j = 0; j < 4; j++) {
                    if (g[i][j] / 10 != no) continue;
                    for (int t = 0; t < 8; t++) {
                        int d = (g[i][j] % 10 + t) % 8;
                        int ni = i + di[d], nj = j + dj[d];
                        if (isIn(ni, nj) && g[ni][nj] != SHARK) {
                            g[i][j] = g[ni][nj];
                            g[ni][nj] = no * 10 + d;
                            continue next;
                        }
                    }
                }
            }
        }
    }
}
