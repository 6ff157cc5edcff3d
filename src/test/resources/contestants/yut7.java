import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        boolean occupied;
        Node red, blue;
        Node(int score) { this.score = score; }
    }

    static int[] dice = new int[10], order = new int[10];
    static Node start = new Node(0), end = new Node(0);
    static int max;

    static Node chain(Node to, int... scores) {
        for (int i = scores.length - 1; i >= 0; i--) {
            Node n = new Node(scores[i]);
            n.red = to;
            to = n;
        }
        return to;
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        Node n40 = chain(end, 40);
        Node n30 = chain(n40, 30, 32, 34, 36, 38);
        Node n20 = chain(n30, 20, 22, 24, 26, 28);
        Node n10 = chain(n20, 10, 12, 14, 16, 18);
        start.red = chain(n10, 2, 4, 6, 8);
        Node center = chain(n40, 25, 30, 35);
        n10.blue = chain(center, 13, 16, 19);
        n20.blue = chain(center, 22, 24);
        n30.blue = chain(center, 28, 27, 26);
        perm(1);
        System.out.println(max);
    }

    static void perm(int cnt) {
        if (cnt == 10) {
            max = Math.max(max, game());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[cnt] = i;
            perm(cnt + 1);
        }
    }

    static int game() {
        Node[] horse = {start, start, start, start};
        int sum = 0;
        for (int t = 0; t < 10; t++) {
            Node cur = horse[order[t]];
            if (cur == end) { sum = 0; break; }
            cur.occupied = false;
            for (int s = 0; s < dice[t] && cur != end; s++)
                cur = (s == 0 && cur.blue != null) ? cur.blue : cur.red;
            if (cur != end && cur.occupied) { sum = 0; break; }
            cur.occupied = true;
            horse[order[t]] = cur;
            sum += cur.score;
        }
        for (Node h : horse) h.occupied = false;
        return sum;
    }
}
