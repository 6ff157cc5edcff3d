import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static class Fish implements Comparable<Fish> {
        int id, x, y, dir;
        boolean isAlive;

        Fish(int id, int x, int y, int dir, boolean isAlive) {
            this.id = id;
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.isAlive = isAlive;
        }

        @Override
        public int compareTo(Fish o) {
            return this.id - o.id;
        }
    }

    static class Shark {
        int x, y, dir, eatSum;

        Shark(int x, int y, int dir, int eatSum) {
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.eatSum = eatSum;
        }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] arr = new int[4][4];
        List<Fish> fishes = new ArrayList<>();

        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                int id = Integer.parseInt(st.nextToken());
                int dir = Integer.parseInt(st.nextToken()) - 1;
                fishes.add(new Fish(id, i, j, dir, true));
                arr[i][j] = id;
            }
        }
        Collections.sort(fishes); // 번호 순으로 정렬

        // (0, 0) 물고기를 먹고 시작
        Fish first = fishes.get(arr[0][0] - 1);
        first.isAlive = false;
        arr[0][0] = -1;
        dfs(arr, new Shark(0, 0, first.dir, first.id), fishes);
        System.out.println(maxSum);
    }

    static void dfs(int[][] arr, Shark shark, List<Fish> fishes) {
        maxSum = Math.max(maxSum, shark.eatSum);

        for (Fish fish : fishes) {
            if (fish.isAlive) moveFish(fish, arr, fishes);
        }

        for (int dist = 1; dist < 4; dist++) {
            int nx = shark.x + dx[shark.dir] * dist;
            int ny = shark.y + dy[shark.dir] * dist;
            if (!isIn(nx, ny) || arr[nx][ny] <= 0) continue;

            int[][] arrCopy = new int[4][];
            for (int i = 0; i < 4; i++) arrCopy[i] = arr[i].clone();
            List<Fish> fishCopy = new ArrayList<>();
            for (Fish f : fishes) fishCopy.add(new Fish(f.id, f.x, f.y, f.dir, f.isAlive));

            Fish prey = fishCopy.get(arr[nx][ny] - 1);
            prey.isAlive = false;
            arrCopy[shark.x][shark.y] = 0;
            arrCopy[nx][ny] = -1;
            dfs(arrCopy, new Shark(nx, ny, prey.dir, shark.eatSum + prey.id), fishCopy);
        }
    }

    static void moveFish(Fish fish, int[][] arr, List<Fish> fishes) {
        for (int i = 0; i < 8; i++) {
            int nd = (fish.dir + i) % 8;
            int nx = fish.x + dx[nd];
            int ny = fish.y + dy[nd];
            if (!isIn(nx, ny) || arr[nx][ny] == -1) continue;

            if (arr[nx][ny] == 0) { // 빈 칸
                arr[fish.x][fish.y] = 0;
            } else { // 다른 물고기와 자리 교환
                Fish other = fishes.get(arr[nx][ny] - 1);
                other.x = fish.x;
                other.y = fish.y;
                arr[fish.x][fish.y] = other.id;
            }
            fish.x = nx;
            fish.y = ny;
            fish.dir = nd;
            arr[nx][ny] = fish.id;
            return;
        }
    }

    static boolean isIn(int x, int y) {
        return 0 <= x && x < 4 && 0 <= y && y < 4;
    }
}
