import java.io.*;
import java.util.*;

public class Main {
    static int[][] delta = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    static class State {
        int[][] num = new int[4][4], dir = new int[4][4];
        int r, c, d, score;

        State eat(int nr, int nc) {
            State s = new State();
            for (int i = 0; i < 4; i++) {
                s.num[i] = num[i].clone();
                s.dir[i] = dir[i].clone();
            }
            s.r = nr; s.c = nc;
            s.d = dir[nr][nc];
            s.score = score + num[nr][nc];
            s.num[nr][nc] = 0;
            return s;
        }

        void swim(int k) {
            for (int p = 0; p < 16; p++) {
                int i = p / 4, j = p % 4;
                if (num[i][j] != k) continue;
                int fd = dir[i][j];
                for (int cnt = 0; cnt < 8; cnt++, fd = fd == 8 ? 1 : fd + 1) {
                    int ni = i + delta[fd][0], nj = j + delta[fd][1];
                    if (ni < 0 || nj < 0 || ni > 3 || nj > 3 || (ni == r && nj == c)) continue;
                    num[i][j] = num[ni][nj];
                    dir[i][j] = dir[ni][nj];
                    num[ni][nj] = k;
                    dir[ni][nj] = fd;
                    return;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        State init = new State();
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                init.num[i][j] = Integer.parseInt(st.nextToken());
                init.dir[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        Queue<State> q = new ArrayDeque<>();
        q.add(init.eat(0, 0));
        int ans = 0;
        while (!q.isEmpty()) {
            State cur = q.poll();
            ans = Math.max(ans, cur.score);
            for (int k = 1; k <= 16; k++) cur.swim(k);
            int nr = cur.r, nc = cur.c;
            while (true) {
                nr += delta[cur.d][0];
                nc += delta[cur.d][1];
                if (nr < 0 || nc < 0 || nr > 3 || nc > 3) break;
                if (cur.num[nr][nc] != 0) q.add(cur.eat(nr, nc));
            }
        }
        System.out.println(ans);
    }
}
