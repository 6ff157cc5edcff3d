import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int r, c, d;
        boolean alive = true;
        Fish(int r, int c, int d) { this.r = r; this.c = c; this.d = d; }
        Fish copy() {
            Fish f = new Fish(r, c, d);
            f.alive = alive;
            return f;
        }
    }
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};
    static int max;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Fish[] list = new Fish[17];
        int first = 0;
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                int n = Integer.parseInt(st.nextToken());
                list[n] = new Fish(i, j, Integer.parseInt(st.nextToken()) - 1);
                if (i == 0 && j == 0) first = n;
            }
        }
        list[first].alive = false;
        dfs(list, new Fish(0, 0, list[first].d), first);
        System.out.println(max);
    }

    static int find(Fish[] fs, int r, int c) {
        for (int i = 1; i <= 16; i++)
            if (fs[i].alive && fs[i].r == r && fs[i].c == c) return i;
        return 0;
    }

    static void dfs(Fish[] fs, Fish shark, int sum) {
        max = Math.max(max, sum);
        // 물고기 이동
        for (int n = 1; n <= 16; n++) {
            Fish cur = fs[n];
            if (!cur.alive) continue;
            for (int k = 0; k < 8; k++) {
                int nd = (cur.d + k) % 8;
                int nr = cur.r + dr[nd], nc = cur.c + dc[nd];
                if (nr < 0 || nc < 0 || nr > 3 || nc > 3) continue;
                if (nr == shark.r && nc == shark.c) continue;
                int o = find(fs, nr, nc);
                if (o != 0) { fs[o].r = cur.r; fs[o].c = cur.c; }
                cur.r = nr; cur.c = nc; cur.d = nd;
                break;
            }
        }
        // 상어 이동
        for (int k = 1; k < 4; k++) {
            int sr = shark.r + dr[shark.d] * k, sc = shark.c + dc[shark.d] * k;
            int prey = find(fs, sr, sc);
            if (prey == 0) continue;
            Fish[] next = new Fish[17];
            for (int i = 1; i <= 16; i++) next[i] = fs[i].copy();
            next[prey].alive = false;
            dfs(next, new Fish(sr, sc, next[prey].d), sum + prey);
        }
    }
}
