import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int val;
        boolean isEmpty = true, isEnd;
        Node next, fastPath;

        Node(int val) {
            this.val = val;
        }

        Node addNext(int val) {
            next = new Node(val);
            return next;
        }
    }

    static int[] dice = new int[10], order = new int[10];
    static Node[] markers = new Node[4];
    static Node start;
    static int answer;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        makeBoard();
        permutation(0);
        System.out.println(answer);
    }

    static void makeBoard() {
        Node[] outer = new Node[21];
        start = outer[0] = new Node(0);
        for (int i = 1; i <= 20; i++) outer[i] = outer[i - 1].addNext(i * 2);
        Node end = outer[20].addNext(0);
        end.isEnd = true;
        end.next = end;

        Node center = new Node(25);
        center.addNext(30).addNext(35).next = outer[20];
        outer[5].fastPath = new Node(13);
        outer[5].fastPath.addNext(16).addNext(19).next = center;
        outer[10].fastPath = new Node(22);
        outer[10].fastPath.addNext(24).next = center;
        outer[15].fastPath = new Node(28);
        outer[15].fastPath.addNext(27).addNext(26).next = center;
    }

    static void permutation(int cnt) {
        if (cnt == 10) {
            answer = Math.max(answer, gameStart());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[cnt] = i;
            permutation(cnt + 1);
        }
    }

    static int gameStart() {
        Arrays.fill(markers, start);
        int score = 0;
        for (int i = 0; i < 10; i++) {
            Node cur = markers[order[i]];
            if (cur.isEnd) {
                score = 0;
                break;
            }
            cur.isEmpty = true;
            for (int j = 0; j < dice[i]; j++) {
                if (j == 0 && cur.fastPath != null) cur = cur.fastPath;
                else cur = cur.next;
            }
            if (!cur.isEmpty && !cur.isEnd) {
                score = 0;
                break;
            }
            markers[order[i]] = cur;
            cur.isEmpty = false;
            score += cur.val;
        }
        for (Node m : markers) m.isEmpty = true;
        return score;
    }
}
