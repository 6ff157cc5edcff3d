import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static final int OUT = 32;
    static int[] link = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
            21, 22, 28, 24, 28, 26, 27, 28, 29, 30, 31, 32, 32};
    static int[] num = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
            13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};
    static int[] input = new int[10];

    static int first(int p) {
        switch (p) {
            case 5: return 20;
            case 10: return 23;
            case 15: return 25;
            default: return link[p];
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().trim().split(" ");
        for (int i = 0; i < 10; i++) {
            input[i] = Integer.parseInt(s[i]);
        }

        int max = 0;
        for (int mask = 0; mask < 1 << 20; mask++) {
            int[] loc = new int[4];
            int sum = 0;
            boolean flag = true;
            for (int i = 0; i < 10; i++) {
                int k = (mask >> (18 - 2 * i)) & 3;
                if (loc[k] == OUT) flag = false;
                int p = first(loc[k]);
                for (int d = 1; d < input[i]; d++) {
                    p = link[p];
                }
                for (int j = 0; j < 4; j++) {
                    if (p != OUT && loc[j] == p) flag = false;
                }
                loc[k] = p;
                sum += num[p];
            }
            if (flag && max < sum) {
                max = sum;
            }
        }
        System.out.println(max);
    }
}
