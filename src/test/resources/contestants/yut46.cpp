#include <cstdio>
#include <algorithm>
using namespace std;

// 0: 바깥, 1~3: 지름길, 4: 가운데, 5: 40
int len[6] = {20, 3, 2, 3, 3, 1};
int after[6] = {5, 4, 4, 4, 5, -1};
int table[6][20] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
    {13, 16, 19},
    {22, 24},
    {28, 27, 26},
    {25, 30, 35},
    {40}
};
int d[10], ans;
pair<int, int> h[4];

pair<int, int> moveHorse(pair<int, int> p, int n) {
    int y = p.first, x = p.second;
    if (y == 0 && x > 0 && x % 5 == 0) {
        y = x / 5;
        x = -1;
    }
    x += n;
    while (y != -1 && x >= len[y]) {
        x -= len[y];
        y = after[y];
    }
    return make_pair(y, x);
}

void solve(int idx, int sum) {
    if (sum + (10 - idx) * 40 <= ans) return;
    if (idx == 10) {
        ans = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (h[i].first == -1) continue;
        pair<int, int> org = h[i];
        pair<int, int> np = moveHorse(org, d[idx]);
        int add = 0;
        if (np.first != -1) {
            if (count(h, h + 4, np) > 0) continue;
            add = table[np.first][np.second];
        }
        h[i] = np;
        solve(idx + 1, sum + add);
        h[i] = org;
    }
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", d + i);
    solve(0, 0);
    printf("%d", ans);
}
