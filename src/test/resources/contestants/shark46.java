import java.util.*;

class Fish {
    int no;
    int d;

    public Fish(int no, int d) {
        super();
        this.no = no;
        this.d = d;
    }

    @Override
    public String toString() {
        return "Fish [no=" + no + ", d=" + d + "]";
    }
}

public class Main {
    static final int N = 4;
    // 상, 좌상, 좌, 좌하, 하, 우하, 우, 우상
    static int[][] deltas = { { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 } };
    static Fish[][] map; // 빈칸은 null
    static int sum, answer;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        map = new Fish[N][N];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                map[r][c] = new Fish(sc.nextInt(), sc.nextInt() - 1);
            }
        } // 입력 끝

        hunt(0, 0);
        System.out.println(answer);
        sc.close();
    } // end of main

    private static void hunt(int sr, int sc) {
        Fish[][] origin = copy(map);

        Fish eaten = map[sr][sc];
        map[sr][sc] = null;
        sum += eaten.no;
        answer = Math.max(answer, sum);

        for (int no = 1; no <= N * N; no++) {
            move(no, sr, sc);
        }

        int nr = sr, nc = sc;
        while (true) {
            nr += deltas[eaten.d][0];
            nc += deltas[eaten.d][1];
            if (isOut(nr, nc)) break;
            if (map[nr][nc] != null) hunt(nr, nc);
        }

        // 백트래킹
        sum -= eaten.no;
        map = origin;
    }

    private static void move(int no, int sr, int sc) {
        for (int i = 0; i < N * N; i++) {
            int r = i / N, c = i % N;
            Fish cur = map[r][c];
            if (cur == null || cur.no != no) continue;

            for (int turn = 0; turn < 8; turn++) {
                int nr = r + deltas[cur.d][0];
                int nc = c + deltas[cur.d][1];
                if (isOut(nr, nc) || (nr == sr && nc == sc)) {
                    cur.d = (cur.d + 1) % 8;
                    continue;
                }
                swap(r, c, nr, nc);
                return;
            }
        }
    }

    private static void swap(int r1, int c1, int r2, int c2) {
        Fish temp = map[r1][c1];
        map[r1][c1] = map[r2][c2];
        map[r2][c2] = temp;
    }

    private static Fish[][] copy(Fish[][] src) {
        Fish[][] res = new Fish[N][N];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (src[r][c] != null) res[r][c] = new Fish(src[r][c].no, src[r][c].d);
            }
        }
        return res;
    }

    private static boolean isOut(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N;
    }
}
