import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[][] move = {
        {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}, {3, 4, 5, 6, 7}, {4, 5, 6, 7, 8}, {5, 6, 7, 8, 9},
        {21, 22, 23, 29, 30}, {7, 8, 9, 10, 11}, {8, 9, 10, 11, 12}, {9, 10, 11, 12, 13},
        {10, 11, 12, 13, 14}, {24, 25, 29, 30, 31}, {12, 13, 14, 15, 16}, {13, 14, 15, 16, 17},
        {14, 15, 16, 17, 18}, {15, 16, 17, 18, 19}, {26, 27, 28, 29, 30}, {17, 18, 19, 20, 32},
        {18, 19, 20, 32, 32}, {19, 20, 32, 32, 32}, {20, 32, 32, 32, 32}, {32, 32, 32, 32, 32},
        {22, 23, 29, 30, 31}, {23, 29, 30, 31, 20}, {29, 30, 31, 20, 32},
        {25, 29, 30, 31, 20}, {29, 30, 31, 20, 32},
        {27, 28, 29, 30, 31}, {28, 29, 30, 31, 20}, {29, 30, 31, 20, 32},
        {30, 31, 20, 32, 32}, {31, 20, 32, 32, 32}, {20, 32, 32, 32, 32}, {32, 32, 32, 32, 32}
    };
    static int[] jumsu = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
        13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
    static int[] yut = new int[10];
    static int[] mal = new int[4];
    static int[] count = new int[33];
    static int sum, result;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine(), " ");
        for (int i = 0; i < 10; i++) {
            yut[i] = Integer.parseInt(st.nextToken()) - 1;
        }
        count[0] = 4;
        play(0);
        System.out.println(result);
    }

    private static void play(int round) {
        if (round == 10) {
            if (result < sum) result = sum;
            return;
        }
        for (int m = 0; m < 4; m++) {
            int s = mal[m];
            if (s == 32) continue;
            int e = move[s][yut[round]];
            mal[m] = e;
            count[s]--;
            count[e]++;
            sum += jumsu[e];
            if (e == 32 || count[e] == 1) {
                play(round + 1);
            }
            sum -= jumsu[e];
            count[e]--;
            count[s]++;
            mal[m] = s;
        }
    }
}
