import java.util.*;

public class Main {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};

    static class State {
        int[] num = new int[16];
        int[] dir = new int[16];
        int shark, sharkDir, total;

        State eat(int cell) {
            State s = new State();
            s.num = num.clone();
            s.dir = dir.clone();
            s.shark = cell;
            s.sharkDir = dir[cell];
            s.total = total + num[cell];
            s.num[cell] = 0;
            return s;
        }

        int find(int n) {
            for (int i = 0; i < 16; i++) {
                if (num[i] == n) return i;
            }
            return -1;
        }

        void moveAll() {
            for (int n = 1; n <= 16; n++) {
                int at = find(n);
                if (at < 0) continue;
                int d = dir[at];
                int to = step(at, d);
                while (to < 0 || to == shark) {
                    d = (d + 1) % 8;
                    to = step(at, d);
                }
                num[at] = num[to];
                dir[at] = dir[to];
                num[to] = n;
                dir[to] = d;
            }
        }
    }

    static int step(int cell, int d) {
        int r = cell / 4 + dr[d], c = cell % 4 + dc[d];
        return r < 0 || r >= 4 || c < 0 || c >= 4 ? -1 : r * 4 + c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        State init = new State();
        for (int i = 0; i < 16; i++) {
            init.num[i] = in.nextInt();
            init.dir[i] = in.nextInt() - 1;
        }
        Queue<State> queue = new ArrayDeque<>();
        queue.add(init.eat(0));
        int best = 0;
        while (!queue.isEmpty()) {
            State cur = queue.poll();
            best = Math.max(best, cur.total);
            cur.moveAll();
            for (int c = step(cur.shark, cur.sharkDir); c >= 0; c = step(c, cur.sharkDir)) {
                if (cur.num[c] != 0) queue.add(cur.eat(c));
            }
        }
        System.out.println(best);
    }
}
