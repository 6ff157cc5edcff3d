#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef pair<int, int> pii;
typedef vector<vector<pii>> Board;

int dx[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, -1, -1, -1, 0, 1, 1, 1};

bool OOB(int a, int b) {
    return a < 0 || a >= 4 || b < 0 || b >= 4;
}

pii findFish(const Board& v, int id) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (v[i][j].X == id) return {i, j};
    return {-1, -1};
}

void shuffleFish(Board& b, int sx, int sy) {
    for (int id = 1; id <= 16; id++) {
        pii p = findFish(b, id);
        if (p.X < 0) continue;
        int& d = b[p.X][p.Y].Y;
        for (int cnt = 0; cnt < 8; cnt++) {
            int nx = p.X + dx[d];
            int ny = p.Y + dy[d];
            if (OOB(nx, ny) || (nx == sx && ny == sy)) {
                d = (d + 1) % 8;
                continue;
            }
            swap(b[p.X][p.Y], b[nx][ny]);
            break;
        }
    }
}

int go(Board cur, int x, int y) {
    int gain = cur[x][y].X;
    int dir = cur[x][y].Y;
    cur[x][y] = {0, 0};
    shuffleFish(cur, x, y);
    int ret = 0;
    for (int len = 1; len < 4; len++) {
        int tx = x + dx[dir] * len;
        int ty = y + dy[dir] * len;
        if (OOB(tx, ty)) break;
        if (cur[tx][ty].X == 0) continue;
        ret = max(ret, go(cur, tx, ty));
    }
    return ret + gain;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    Board board(4, vector<pii>(4));
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            cin >> board[i][j].X >> board[i][j].Y;
            board[i][j].Y--;
        }
    }
    cout << go(board, 0, 0) << '\n';
}
