import java.io.*;
import java.util.*;

public class Main {
    static class Horse {
        int num;
        boolean inner, done;

        Horse move(int cnt) {
            Horse h = new Horse();
            h.num = num;
            h.inner = inner;
            if (!inner && (num == 10 || num == 20 || num == 30)) {
                h.num = num == 10 ? 13 : num == 20 ? 22 : 28;
                h.inner = true;
                cnt--;
            }
            while (cnt-- > 0) {
                if (h.num == 40) {
                    h.done = true;
                    h.num = 0;
                    break;
                }
                if (!h.inner) h.num += 2;
                else if (h.num == 13 || h.num == 16) h.num += 3;
                else if (h.num == 22) h.num = 24;
                else if (h.num == 19 || h.num == 24) h.num = 25;
                else if (h.num >= 26 && h.num <= 28) h.num--;
                else h.num += 5;
            }
            if (h.num == 40) h.inner = false;
            return h;
        }
    }

    static int[] dice;
    static int ans = Integer.MIN_VALUE;

    static boolean canGo(Horse[] horses, Horse h) {
        if (h.done) return true;
        for (Horse o : horses) {
            if (o.num == h.num && o.inner == h.inner) return false;
        }
        return true;
    }

    static void dfs(int depth, int sum, Horse[] horses) {
        if (depth == 10) {
            ans = Math.max(ans, sum);
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (horses[i].done) continue;
            Horse moved = horses[i].move(dice[depth]);
            if (!canGo(horses, moved)) continue;
            Horse[] next = Arrays.copyOf(horses, 4);
            next[i] = moved;
            dfs(depth + 1, sum + moved.num, next);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        dice = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        Horse[] horses = new Horse[4];
        for (int i = 0; i < 4; i++) horses[i] = new Horse();
        dfs(0, 0, horses);
        System.out.print(ans);
    }
}
