import java.util.*;

public class Main {
    static class Fish {
        int id, x, y, dir;
        boolean alive = true;
        Fish(int id, int x, int y, int dir) { this.id = id; this.x = x; this.y = y; this.dir = dir; }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<Fish> fishes = new ArrayList<>();
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                fishes.add(new Fish(sc.nextInt(), i, j, sc.nextInt() - 1));
        Fish shark = fishes.get(0);
        shark.alive = false;
        fishes.sort((a, b) -> a.id - b.id);
        dfs(fishes, shark, shark.id);
        System.out.println(maxSum);
    }

    static void dfs(List<Fish> before, Fish shark, int sum) {
        maxSum = Math.max(maxSum, sum);
        List<Fish> fishes = new ArrayList<>();
        Fish[][] map = new Fish[4][4];
        for (Fish f : before) {
            if (!f.alive) continue;
            Fish copy = new Fish(f.id, f.x, f.y, f.dir);
            fishes.add(copy);
            map[f.x][f.y] = copy;
        }
        for (Fish f : fishes) move(f, map, shark);
        for (int dist = 1; dist < 4; dist++) {
            int nx = shark.x + dx[shark.dir] * dist;
            int ny = shark.y + dy[shark.dir] * dist;
            if (!inRange(nx, ny) || map[nx][ny] == null) continue;
            Fish target = map[nx][ny];
            target.alive = false;
            dfs(fishes, target, sum + target.id);
            target.alive = true;
        }
    }

    static void move(Fish f, Fish[][] map, Fish shark) {
        for (int i = 0; i < 8; i++) {
            int nd = (f.dir + i) % 8;
            int nx = f.x + dx[nd], ny = f.y + dy[nd];
            if (!inRange(nx, ny)) continue;
            if (nx == shark.x && ny == shark.y) continue;
            Fish other = map[nx][ny];
            map[f.x][f.y] = other;
            if (other != null) { other.x = f.x; other.y = f.y; }
            map[nx][ny] = f;
            f.x = nx;
            f.y = ny;
            f.dir = nd;
            return;
        }
    }

    static boolean inRange(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 4; }
}
