import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int x, y, dir;
        boolean alive;

        Fish(int x, int y, int dir, boolean alive) {
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.alive = alive;
        }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] map = new int[4][4];
        Fish[] fishes = new Fish[17];
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                int id = Integer.parseInt(st.nextToken());
                int dir = Integer.parseInt(st.nextToken()) - 1;
                map[i][j] = id;
                fishes[id] = new Fish(i, j, dir, true);
            }
        }
        int firstId = map[0][0];
        fishes[firstId].alive = false;
        map[0][0] = -1;
        dfs(map, fishes, 0, 0, fishes[firstId].dir, firstId);
        System.out.println(maxSum);
    }

    static void dfs(int[][] arr, Fish[] list, int sx, int sy, int sDir, int sum) {
        maxSum = Math.max(maxSum, sum);
        for (int n = 1; n <= 16; n++) {
            if (list[n].alive) {
                moveFish(n, arr, list);
            }
        }
        for (int dist = 1; dist < 4; dist++) {
            int tx = sx + dx[sDir] * dist;
            int ty = sy + dy[sDir] * dist;
            if (!isIn(tx, ty) || arr[tx][ty] == 0) continue;
            int[][] arrCopy = new int[4][];
            for (int i = 0; i < 4; i++) {
                arrCopy[i] = arr[i].clone();
            }
            Fish[] listCopy = new Fish[17];
            for (int i = 1; i <= 16; i++) {
                Fish o = list[i];
                listCopy[i] = new Fish(o.x, o.y, o.dir, o.alive);
            }
            int target = arrCopy[tx][ty];
            listCopy[target].alive = false;
            arrCopy[sx][sy] = 0;
            arrCopy[tx][ty] = -1;
            dfs(arrCopy, listCopy, tx, ty, listCopy[target].dir, sum + target);
        }
    }

    static void moveFish(int num, int[][] sea, Fish[] all) {
        Fish f = all[num];
        for (int i = 0; i < 8; i++) {
            int nd = (f.dir + i) % 8;
            int nx = f.x + dx[nd];
            int ny = f.y + dy[nd];
            if (isIn(nx, ny) && sea[nx][ny] > -1) {
                int other = sea[nx][ny];
                if (other > 0) {
                    all[other].x = f.x;
                    all[other].y = f.y;
                }
                sea[f.x][f.y] = other;
                sea[nx][ny] = num;
                f.x = nx;
                f.y = ny;
                f.dir = nd;
                return;
            }
        }
    }

    static boolean isIn(int x, int y) {
        return x >= 0 && y >= 0 && x < 4 && y < 4;
    }
}
