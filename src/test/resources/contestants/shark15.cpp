#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<pair<int, int>>> Board;

const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

bool oob(int r, int c) { return r < 0 || r > 3 || c < 0 || c > 3; }

void moveOne(Board &b, int k, int sr, int sc) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if (b[r][c].first != k) continue;
            int &d = b[r][c].second;
            while (oob(r + dr[d], c + dc[d]) || (r + dr[d] == sr && c + dc[d] == sc))
                d = (d + 1) % 8;
            swap(b[r][c], b[r + dr[d]][c + dc[d]]);
            return;
        }
    }
}

int go(Board b, int sr, int sc) {
    int eaten = b[sr][sc].first;
    int sd = b[sr][sc].second;
    b[sr][sc] = {0, 0};
    for (int k = 1; k <= 16; k++) moveOne(b, k, sr, sc);
    int ret = 0;
    for (int r = sr + dr[sd], c = sc + dc[sd]; !oob(r, c); r += dr[sd], c += dc[sd]) {
        if (b[r][c].first == 0) continue;
        ret = max(ret, go(b, r, c));
    }
    return ret + eaten;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Board v(4, vector<pair<int, int>>(4));
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, d;
            cin >> a >> d;
            v[i][j] = make_pair(a, d - 1);
        }
    }
    cout << go(v, 0, 0) << '\n';
}
