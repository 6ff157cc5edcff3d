import java.util.Scanner;

public class Main {
    static int[][] road = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
        {10, 13, 16, 19, 25, 30, 35, 40},
        {20, 22, 24, 25, 30, 35, 40},
        {30, 28, 27, 26, 25, 30, 35, 40}};
    static int[] input = new int[10];
    static int[] line = new int[4], idx = new int[4];
    static boolean[] arrived = new boolean[4];
    static int answer = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) input[i] = sc.nextInt();
        dfs(0, 0);
        System.out.println(answer);
    }

    static boolean isOverlap(int me) {
        int left = road[line[me]].length - idx[me];
        for (int o = 0; o < 4; o++) {
            if (o == me || arrived[o]) continue;
            if (line[o] == line[me] && idx[o] == idx[me]) return true;
            if (road[line[o]].length - idx[o] != left) continue;
            if (left == 1) return true;
            if (line[o] != 0 && line[me] != 0 && left <= 4) return true;
        }
        return false;
    }

    static void dfs(int depth, int sum) {
        if (depth == 10) {
            answer = Math.max(answer, sum);
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (arrived[i]) continue;
            int oldLine = line[i], oldIdx = idx[i];
            idx[i] += input[depth];
            if (idx[i] >= road[line[i]].length) {
                arrived[i] = true;
                dfs(depth + 1, sum);
                arrived[i] = false;
            } else {
                int value = road[line[i]][idx[i]];
                if (line[i] == 0 && (value == 10 || value == 20 || value == 30)) {
                    line[i] = value / 10;
                    idx[i] = 0;
                }
                if (!isOverlap(i)) dfs(depth + 1, sum + value);
            }
            line[i] = oldLine;
            idx[i] = oldIdx;
        }
    }
}
