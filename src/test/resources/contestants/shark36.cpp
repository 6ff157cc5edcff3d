#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
typedef pair<int, int> pii; // 번호, 방향
typedef vector<vector<pii>> Board;
#define EMPTY -1
#define SHARK 0
int dr[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dc[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

bool OOB(int r, int c) { return r < 0 || r >= 4 || c < 0 || c >= 4; }

void moveOne(Board &b, int num) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if (b[r][c].first != num) continue;
            int &d = b[r][c].second;
            for (int t = 0; t < 8; t++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (!OOB(nr, nc) && b[nr][nc].first != SHARK) {
                    swap(b[r][c], b[nr][nc]);
                    return;
                }
                if (++d > 8) d = 1;
            }
            return;
        }
    }
}

int solve(Board v, int r, int c) {
    int ate = v[r][c].first, dir = v[r][c].second;
    v[r][c].first = SHARK;
    for (int k = 1; k <= 16; k++) moveOne(v, k);
    v[r][c].first = EMPTY;
    int ret = 0;
    for (int len = 1; len <= 3; len++) {
        int tr = r + dr[dir] * len, tc = c + dc[dir] * len;
        if (OOB(tr, tc)) break;
        if (v[tr][tc].first == EMPTY) continue;
        ret = max(ret, solve(v, tr, tc));
    }
    return ret + ate;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Board sea(4, vector<pii>(4));
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> sea[i][j].first >> sea[i][j].second;
    cout << solve(sea, 0, 0) << '\n';
}
