import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int num;
        Node next, fast;

        Node(int num) {
            this.num = num;
        }

        Node add(int... nums) {
            Node last = this;
            for (int n : nums) {
                last.next = new Node(n);
                last = last.next;
            }
            return last;
        }
    }

    static int[] dice = new int[10], order = new int[10];
    static Node start = new Node(0), end;
    static int result;

    static void build() {
        Node ten = start.add(2, 4, 6, 8, 10);
        Node twenty = ten.add(12, 14, 16, 18, 20);
        Node thirty = twenty.add(22, 24, 26, 28, 30);
        Node forty = thirty.add(32, 34, 36, 38, 40);
        end = forty.add(0);
        Node cross = new Node(25);
        cross.add(30, 35).next = forty;
        ten.fast = new Node(13);
        ten.fast.add(16, 19).next = cross;
        twenty.fast = new Node(22);
        twenty.fast.add(24).next = cross;
        thirty.fast = new Node(28);
        thirty.fast.add(27, 26).next = cross;
    }

    static int play() {
        Node[] markers = {start, start, start, start};
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            Node cur = markers[order[i]];
            if (cur == end) return 0;
            for (int s = 0; s < dice[i] && cur != end; s++) {
                cur = (s == 0 && cur.fast != null) ? cur.fast : cur.next;
            }
            for (Node other : markers) {
                if (other == cur && cur != end) return 0;
            }
            markers[order[i]] = cur;
            sum += cur.num;
        }
        return sum;
    }

    static void perm(int depth) {
        if (depth == 10) {
            result = Math.max(result, play());
            return;
        }
        for (int m = 0; m < 4; m++) {
            order[depth] = m;
            perm(depth + 1);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        build();
        perm(1);
        System.out.println(result);
    }
}
