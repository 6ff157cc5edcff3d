import java.io.*;
import java.util.*;

class Yut {
    static final int FIN = -1;
    static int[] map = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
        13, 16, 19,
        22, 24,
        28, 27, 26,
        25, 30, 35, 40};
    static int[] cmd;
    static int result = Integer.MIN_VALUE;

    static int step(int p, boolean first) {
        if (first) {
            if (p == 5) return 20;
            if (p == 10) return 23;
            if (p == 15) return 25;
        }
        switch (p) {
            case 19:
                return 31;
            case 22:
            case 24:
                return 28;
            case 31:
                return FIN;
            default:
                return p + 1;
        }
    }

    static void go(int k, int[] pos, long mask, int total) {
        if (k == cmd.length) {
            result = Math.max(result, total);
            return;
        }
        for (int h = 0; h < pos.length; h++) {
            if (pos[h] == FIN) continue;
            int p = pos[h];
            for (int m = 0; m < cmd[k] && p != FIN; m++) p = step(p, m == 0);
            int[] copy = pos.clone();
            copy[h] = p;
            long rest = mask & ~(1L << pos[h]);
            if (p == FIN) {
                go(k + 1, copy, rest, total);
            } else if ((rest & (1L << p)) == 0) {
                go(k + 1, copy, rest | (1L << p), total + map[p]);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        cmd = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        go(0, new int[4], 0L, 0);
        System.out.println(result);
    }
}
