import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int id, x, y, dir;
        boolean alive;
        Fish(int id, int x, int y, int dir, boolean alive) {
            this.id = id; this.x = x; this.y = y; this.dir = dir; this.alive = alive;
        }
    }
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1}, dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] arr = new int[4][4];
        List<Fish> fishes = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            String[] s = br.readLine().trim().split(" ");
            for (int j = 0; j < 4; j++) {
                arr[i][j] = Integer.parseInt(s[2 * j]);
                fishes.add(new Fish(arr[i][j], i, j, Integer.parseInt(s[2 * j + 1]) - 1, true));
            }
        }
        fishes.sort((a, b) -> a.id - b.id);
        Fish first = fishes.get(arr[0][0] - 1);
        first.alive = false;
        arr[0][0] = -1;
        dfs(arr, fishes, 0, 0, first.dir, first.id);
        System.out.println(maxSum);
    }

    static void dfs(int[][] arr, List<Fish> fishes, int x, int y, int dir, int eatSum) {
        if (maxSum < eatSum) maxSum = eatSum;
        for (Fish f : fishes) if (f.alive) moveFish(f, arr, fishes);
        for (int dist = 1; dist < 4; dist++) {
            int nx = x + dx[dir] * dist, ny = y + dy[dir] * dist;
            if (nx < 0 || nx > 3 || ny < 0 || ny > 3 || arr[nx][ny] <= 0) continue;
            int[][] arrCopy = new int[4][];
            for (int i = 0; i < 4; i++) arrCopy[i] = Arrays.copyOf(arr[i], 4);
            List<Fish> listCopy = new ArrayList<>();
            for (Fish e : fishes) listCopy.add(new Fish(e.id, e.x, e.y, e.dir, e.alive));
            Fish prey = listCopy.get(arr[nx][ny] - 1);
            prey.alive = false;
            arrCopy[x][y] = 0;
            arrCopy[nx][ny] = -1;
            dfs(arrCopy, listCopy, nx, ny, prey.dir, eatSum + prey.id);
        }
    }

    static void moveFish(Fish f, int[][] arr, List<Fish> fishes) {
        for (int i = 0; i < 8; i++) {
            int nd = (f.dir + i) % 8;
            int nx = f.x + dx[nd], ny = f.y + dy[nd];
            if (0 <= nx && nx < 4 && 0 <= ny && ny < 4 && arr[nx][ny] > -1) {
                arr[f.x][f.y] = 0;
                if (arr[nx][ny] != 0) {
                    Fish temp = fishes.get(arr[nx][ny] - 1);
                    temp.x = f.x; temp.y = f.y;
                    arr[f.x][f.y] = temp.id;
                }
                f.x = nx; f.y = ny; f.dir = nd;
                arr[nx][ny] = f.id;
                return;
            }
        }
    }
}
