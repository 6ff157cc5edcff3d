#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
typedef vector<vector<pii>> Board;

const int WALL = -1, SHARK = -2;
const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int ans;

void moveOne(Board &b, int n) {
    for (int y = 1; y <= 4; y++) {
        for (int x = 1; x <= 4; x++) {
            if (b[y][x].first != n) continue;
            int &d = b[y][x].second;
            while (b[y + dy[d]][x + dx[d]].first < 0) d = (d + 1) % 8;
            swap(b[y][x], b[y + dy[d]][x + dx[d]]);
            return;
        }
    }
}

void go(Board b, int y, int x, int sum) {
    sum += b[y][x].first;
    int sd = b[y][x].second;
    b[y][x].first = SHARK;
    for (int n = 1; n <= 16; n++) moveOne(b, n);
    b[y][x].first = 0;
    vector<pii> cand;
    for (int ny = y + dy[sd], nx = x + dx[sd]; b[ny][nx].first != WALL; ny += dy[sd], nx += dx[sd]) {
        if (b[ny][nx].first > 0) cand.push_back({ny, nx});
    }
    if (cand.empty()) {
        ans = max(ans, sum);
        return;
    }
    for (auto &p : cand) go(b, p.first, p.second, sum);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    Board b(6, vector<pii>(6, {WALL, 0}));
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= 4; j++) {
            cin >> b[i][j].first >> b[i][j].second;
            b[i][j].second--;
        }
    }
    go(b, 1, 1, 0);
    cout << ans << '\n';
}
