#include <cstdio>

int nxt[34], turn[34], score[34];
bool check[34];
int yut[10], mal[4];
int result;

void init() {
    for (int i = 0; i <= 20; i++) {
        nxt[i] = i + 1;
        score[i] = i * 2;
    }
    nxt[21] = 21;
    for (int i = 22; i < 32; i++) nxt[i] = i + 1;
    nxt[24] = 30;
    nxt[26] = 30;
    nxt[32] = 20;
    turn[5] = 22;
    turn[10] = 25;
    turn[15] = 27;
    score[22] = 13; score[23] = 16; score[24] = 19;
    score[25] = 22; score[26] = 24;
    score[27] = 28; score[28] = 27; score[29] = 26;
    score[30] = 25; score[31] = 30; score[32] = 35;
}

void dfs(int depth, int sum) {
    if (depth == 10) {
        if (sum > result) result = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = mal[i];
        if (prev == 21) continue;
        int now = prev;
        int cnt = yut[depth];
        if (turn[now] > 0) {
            now = turn[now];
            cnt--;
        }
        while (cnt--) now = nxt[now];
        if (now != 21 && check[now]) continue;

        check[prev] = false;
        check[now] = true;
        mal[i] = now;
        dfs(depth + 1, sum + score[now]);
        mal[i] = prev;
        check[now] = false;
        check[prev] = true;
    }
}

int main() {
    init();
    for (int i = 0; i < 10; i++) scanf("%d", &yut[i]);
    dfs(0, 0);
    printf("%d\n", result);
    return 0;
}
