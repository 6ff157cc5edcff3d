#include <cstdio>
#include <cstring>

const int GOAL = 21;
int dice[10];
int nxt[33], turn[33], point[33];
int pos[4];
bool used[33];

void init() {
    for (int i = 0; i <= 20; i++) {
        nxt[i] = i + 1;
        point[i] = i * 2;
    }
    nxt[GOAL] = GOAL;
    turn[5] = 22; turn[10] = 25; turn[15] = 27;
    nxt[22] = 23; nxt[23] = 24; nxt[24] = 30;
    nxt[25] = 26; nxt[26] = 30;
    nxt[27] = 28; nxt[28] = 29; nxt[29] = 30;
    nxt[30] = 31; nxt[31] = 32; nxt[32] = 20;
    point[22] = 13; point[23] = 16; point[24] = 19;
    point[25] = 22; point[26] = 24;
    point[27] = 28; point[28] = 27; point[29] = 26;
    point[30] = 25; point[31] = 30; point[32] = 35;
}

int play(int bit) {
    memset(pos, 0, sizeof(pos));
    memset(used, 0, sizeof(used));
    int sum = 0;
    for (int t = 0; t < 10; t++) {
        int who = (bit >> (t * 2)) & 3;
        int cur = pos[who];
        if (cur == GOAL) return -1;
        int cnt = dice[t];
        if (turn[cur]) {
            cur = turn[cur];
            cnt--;
        }
        while (cnt--) cur = nxt[cur];
        if (cur != GOAL && used[cur]) return -1;
        used[pos[who]] = false;
        used[cur] = true;
        pos[who] = cur;
        sum += point[cur];
    }
    return sum;
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    init();
    int ans = 0;
    for (int bit = 0; bit < (1 << 20); bit++) {
        int ret = play(bit);
        if (ret > ans) ans = ret;
    }
    printf("%d\n", ans);
    return 0;
}
