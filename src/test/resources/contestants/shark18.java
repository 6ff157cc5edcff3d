import java.util.Scanner;

public class Main {
    static int[][] deltas = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    static int[][] map = new int[4][4];
    static int[][] fish = new int[17][3];
    static boolean[] dead = new boolean[17];
    static int ans = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                int no = sc.nextInt();
                map[r][c] = no;
                fish[no] = new int[] {r, c, sc.nextInt() - 1};
            }
        }
        hunt(0, 0, 0);
        System.out.println(ans);
    }

    static void hunt(int r, int c, int total) {
        int[][] saveMap = new int[4][];
        int[][] saveFish = new int[17][];
        for (int i = 0; i < 4; i++) saveMap[i] = map[i].clone();
        for (int i = 1; i < 17; i++) saveFish[i] = fish[i].clone();
        int no = map[r][c];
        int d = fish[no][2];
        dead[no] = true;
        map[r][c] = -1;
        swim();
        map[r][c] = 0;
        boolean moved = false;
        for (int k = 1; k <= 3; k++) {
            int nr = r + deltas[d][0] * k, nc = c + deltas[d][1] * k;
            if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4) break;
            if (map[nr][nc] > 0) {
                moved = true;
                hunt(nr, nc, total + no);
            }
        }
        if (!moved) ans = Math.max(ans, total + no);
        dead[no] = false;
        map = saveMap;
        fish = saveFish;
    }

    static void swim() {
        for (int i = 1; i <= 16; i++) {
            if (dead[i]) continue;
            int[] f = fish[i];
            for (int t = 0; t < 8; t++) {
                int nd = (f[2] + t) % 8;
                int nr = f[0] + deltas[nd][0], nc = f[1] + deltas[nd][1];
                if (nr < 0 || nr > 3 || nc < 0 || nc > 3 || map[nr][nc] == -1) continue;
                int o = map[nr][nc];
                map[f[0]][f[1]] = o;
                map[nr][nc] = i;
                if (o > 0) { fish[o][0] = f[0]; fish[o][1] = f[1]; }
                f[0] = nr; f[1] = nc; f[2] = nd;
                break;
            }
        }
    }
}
