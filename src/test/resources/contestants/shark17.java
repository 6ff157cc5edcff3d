import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int num, dir;
        Fish(int num, int dir) { this.num = num; this.dir = dir; }
    }
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int max;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Fish[][] map = new Fish[4][4];
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++)
                map[i][j] = new Fish(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()) - 1);
        }
        Fish first = map[0][0];
        map[0][0] = null;
        dfs(map, 0, 0, first.dir, first.num);
        System.out.println(max);
    }

    static void dfs(Fish[][] map, int sx, int sy, int sd, int sum) {
        max = Math.max(max, sum);
        for (int n = 1; n <= 16; n++) move(map, n, sx, sy);
        for (int k = 1; k < 4; k++) {
            int nx = sx + dx[sd] * k, ny = sy + dy[sd] * k;
            if (!isIn(nx, ny) || map[nx][ny] == null) continue;
            Fish[][] next = copy(map);
            Fish food = next[nx][ny];
            next[nx][ny] = null;
            dfs(next, nx, ny, food.dir, sum + food.num);
        }
    }

    static void move(Fish[][] map, int n, int sx, int sy) {
        for (int x = 0; x < 4; x++) {
            for (int y = 0; y < 4; y++) {
                Fish f = map[x][y];
                if (f == null || f.num != n) continue;
                for (int t = 0; t < 8; t++) {
                    int nx = x + dx[f.dir], ny = y + dy[f.dir];
                    if (isIn(nx, ny) && !(nx == sx && ny == sy)) {
                        map[x][y] = map[nx][ny];
                        map[nx][ny] = f;
                        return;
                    }
                    f.dir = (f.dir + 1) % 8;
                }
            }
        }
    }

    static Fish[][] copy(Fish[][] src) {
        Fish[][] res = new Fish[4][4];
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (src[i][j] != null) res[i][j] = new Fish(src[i][j].num, src[i][j].dir);
        return res;
    }

    static boolean isIn(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 4; }
}
