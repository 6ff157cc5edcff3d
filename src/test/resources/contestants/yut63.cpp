#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> route = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 113, 116, 119, 125, 130, 135, 40},
    {20, 122, 124, 125, 130, 135, 40},
    {30, 128, 127, 126, 125, 130, 135, 40},
};

struct Horse {
    int road = 0, step = 0;
    bool done = false;
};

Horse horse[4];
int yut[10];
int ans;

int cell(const Horse& h) { return route[h.road][h.step]; }

bool crowded(const Horse& h) {
    for (int j = 0; j < 4; j++) {
        if (horse[j].done) continue;
        if (cell(horse[j]) == cell(h)) return true;
    }
    return false;
}

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        if (sum > ans) ans = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (horse[i].done) continue;
        Horse old = horse[i];
        Horse now = old;
        now.step += yut[cnt];
        int len = route[now.road].size();
        if (now.step >= len) {
            horse[i].done = true;
            dfs(cnt + 1, sum);
            horse[i].done = false;
            continue;
        }
        if (now.road == 0 && now.step % 5 == 0 && now.step < 20) {
            now.road = now.step / 5;
            now.step = 0;
        }
        if (crowded(now)) continue;
        horse[i] = now;
        dfs(cnt + 1, sum + cell(now) % 100);
        horse[i] = old;
    }
}

int main() {
    for (int& y : yut) cin >> y;
    dfs(0, 0);
    cout << ans << '\n';
}
