import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        boolean isEnd;
        Node red, blue;
        Node(int score) { this.score = score; }
        Node add(int s) { return red = new Node(s); }
    }

    static int[] dice = new int[10], pick = new int[10];
    static Node[] horse = new Node[4];
    static Node start;
    static int max;

    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        Node[] out = new Node[21];
        start = out[0] = new Node(0);
        for (int i = 1; i <= 20; i++) out[i] = out[i - 1].add(i * 2);
        Node end = out[20].add(0);
        end.isEnd = true;
        end.red = end;
        Node center = new Node(25);
        center.add(30).add(35).red = out[20];
        out[5].blue = new Node(13);
        out[5].blue.add(16).add(19).red = center;
        out[10].blue = new Node(22);
        out[10].blue.add(24).red = center;
        out[15].blue = new Node(28);
        out[15].blue.add(27).add(26).red = center;
        pick[0] = 0;
        permutation(1);
        System.out.println(max);
    }

    static void permutation(int cnt) {
        if (cnt == 10) {
            max = Math.max(max, game());
            return;
        }
        for (int i = 0; i < 4; i++) {
            pick[cnt] = i;
            permutation(cnt + 1);
        }
    }

    static int game() {
        Arrays.fill(horse, start);
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            Node cur = horse[pick[i]];
            if (cur.isEnd) return 0;
            for (int d = 0; d < dice[i]; d++) {
                if (d == 0 && cur.blue != null) cur = cur.blue;
                else cur = cur.red;
            }
            for (int j = 0; j < 4; j++) {
                if (!cur.isEnd && horse[j] == cur) return 0;
            }
            horse[pick[i]] = cur;
            sum += cur.score;
        }
        return sum;
    }
}
