#include <iostream>
#include <algorithm>
using namespace std;

int road[4][30] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}
};
int last[4] = {20, 7, 6, 7};
int dice[10], order[10], ans;
pair<int, int> horse[4];

bool same(pair<int, int> a, pair<int, int> b) {
    if (a == b) return true;
    int ra = last[a.first] - a.second, rb = last[b.first] - b.second;
    if (ra != rb) return false;
    if (ra == 0) return true;
    return a.first != 0 && b.first != 0 && ra <= 3;
}

int play() {
    for (int i = 0; i < 4; i++) horse[i] = {0, 0};
    int sum = 0;
    for (int t = 0; t < 10; t++) {
        int h = order[t];
        int r = horse[h].first, idx = horse[h].second;
        if (idx > last[r]) return 0;
        idx += dice[t];
        if (r == 0) {
            if (idx == 5) { r = 1; idx = 0; }
            else if (idx == 10) { r = 2; idx = 0; }
            else if (idx == 15) { r = 3; idx = 0; }
        }
        horse[h] = {r, idx};
        if (idx > last[r]) continue;
        for (int j = 0; j < 4; j++) {
            if (j == h) continue;
            if (same(horse[h], horse[j])) return 0;
        }
        sum += road[r][idx];
    }
    return sum;
}

void perm(int cnt) {
    if (cnt == 10) {
        ans = max(ans, play());
        return;
    }
    for (int i = 0; i < 4; i++) {
        order[cnt] = i;
        perm(cnt + 1);
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    perm(0);
    cout << ans << "\n";
    return 0;
}
