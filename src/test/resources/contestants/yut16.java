import java.util.Scanner;

public class Main {
    static int[][] map = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
        {10, 13, 16, 19},
        {20, 22, 24},
        {30, 28, 27, 26},
        {25, 30, 35},
        {40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
    };
    static int[] link = {5, 4, 4, 4, 5};
    static boolean[][] visited = new boolean[6][25];
    static int[] row = new int[4], col = new int[4], input = new int[10];
    static int ans = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) input[i] = sc.nextInt();
        go(0, 0);
        System.out.println(ans);
    }

    static boolean arrived(int r, int c) {
        return r == 5 && c > 0;
    }

    static void go(int idx, int total) {
        if (idx == 10) {
            ans = Math.max(ans, total);
            return;
        }
        for (int k = 0; k < 4; k++) {
            int r = row[k], c = col[k];
            if (arrived(r, c)) continue;
            int nr = r, nc = c + input[idx];
            while (nr < 5 && nc >= map[nr].length) {
                nc -= map[nr].length;
                nr = link[nr];
            }
            if (nr == 0 && nc % 5 == 0) {
                nr = nc / 5;
                nc = 0;
            }
            if (!arrived(nr, nc) && visited[nr][nc]) continue;
            visited[r][c] = false;
            visited[nr][nc] = true;
            row[k] = nr;
            col[k] = nc;
            go(idx + 1, total + map[nr][nc]);
            visited[nr][nc] = false;
            visited[r][c] = true;
            row[k] = r;
            col[k] = c;
        }
    }
}
