import java.util.*;

public class Main {
    static class Info {
        int turn, point;
        int[] horse;

        Info(int turn, int point, int[] horse) {
            this.turn = turn;
            this.point = point;
            this.horse = horse;
        }
    }

    static int[] map = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
            13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26};

    static int go(int from, int n) {
        int x = from;
        for (int i = 0; i < n && x != 21; i++) {
            if (i == 0 && x == 5) x = 22;
            else if (i == 0 && x == 10) x = 28;
            else if (i == 0 && x == 15) x = 30;
            else if (x == 29 || x == 32) x = 25;
            else if (x == 27) x = 20;
            else x++;
        }
        return x;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] dice = new int[10];
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();

        int res = 0;
        Queue<Info> q = new ArrayDeque<>();
        q.offer(new Info(0, 0, new int[4]));
        while (!q.isEmpty()) {
            Info now = q.poll();
            if (now.turn == 10) {
                res = Math.max(res, now.point);
                continue;
            }
            loop:
            for (int i = 0; i < 4; i++) {
                if (now.horse[i] == 21) continue;
                int nx = go(now.horse[i], dice[now.turn]);
                for (int other : now.horse) {
                    if (nx != 21 && other == nx) continue loop;
                }
                int[] copy = now.horse.clone();
                copy[i] = nx;
                q.offer(new Info(now.turn + 1, now.point + map[nx], copy));
            }
        }
        System.out.println(res);
    }
}
