#include <iostream>
using namespace std;

int dice[10], mal[4];
int nxt[33], turn[33], score[33];
bool visited[33];
int ans;

void init() {
    for (int i = 0; i < 21; i++) nxt[i] = i + 1;
    nxt[21] = 21;
    for (int i = 22; i < 27; i++) nxt[i] = i + 1;
    nxt[27] = 20;
    nxt[28] = 29; nxt[29] = 25;
    nxt[30] = 31; nxt[31] = 32; nxt[32] = 25;
    turn[5] = 22; turn[10] = 28; turn[15] = 30;
    for (int i = 0; i <= 20; i++) score[i] = i * 2;
    score[22] = 13; score[23] = 16; score[24] = 19;
    score[25] = 25; score[26] = 30; score[27] = 35;
    score[28] = 22; score[29] = 24;
    score[30] = 28; score[31] = 27; score[32] = 26;
}

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        if (sum > ans) ans = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = mal[i];
        if (prev == 21) continue;
        int now = prev, step = dice[cnt];
        if (turn[now] > 0) {
            now = turn[now];
            step--;
        }
        while (step--) now = nxt[now];
        if (now != 21 && visited[now]) continue;
        visited[prev] = false;
        visited[now] = true;
        mal[i] = now;
        dfs(cnt + 1, sum + score[now]);
        mal[i] = prev;
        visited[now] = false;
        visited[prev] = true;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    init();
    dfs(0, 0);
    cout << ans << "\n";
    return 0;
}
