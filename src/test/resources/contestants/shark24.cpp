#include <iostream>
#include <queue>
#include <algorithm>
using namespace std;

struct State {
    int num[5][5];
    int dir[5][5];
    int sx, sy, score;
};
int dx[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

bool inside(int x, int y) { return 1 <= x && x <= 4 && 1 <= y && y <= 4; }

void fishMove(State &s) {
    for (int k = 1; k <= 16; k++) {
        bool done = false;
        for (int i = 1; i <= 4 && !done; i++) {
            for (int j = 1; j <= 4 && !done; j++) {
                if (s.num[i][j] != k) continue;
                int d = s.dir[i][j];
                while (!inside(i + dx[d], j + dy[d]) || s.num[i + dx[d]][j + dy[d]] == 20) d = d % 8 + 1;
                s.dir[i][j] = d;
                swap(s.num[i][j], s.num[i + dx[d]][j + dy[d]]);
                swap(s.dir[i][j], s.dir[i + dx[d]][j + dy[d]]);
                done = true;
            }
        }
    }
}

int main() {
    State init = {};
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) cin >> init.num[i][j] >> init.dir[i][j];
    init.sx = init.sy = 1;
    init.score = init.num[1][1];
    init.num[1][1] = 20;
    queue<State> q;
    q.push(init);
    int ans = 0;
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        ans = max(ans, cur.score);
        fishMove(cur);
        int sd = cur.dir[cur.sx][cur.sy];
        int x = cur.sx + dx[sd], y = cur.sy + dy[sd];
        for (; inside(x, y); x += dx[sd], y += dy[sd]) {
            if (cur.num[x][y] == 0) continue;
            State nxt = cur;
            nxt.score += nxt.num[x][y];
            nxt.num[nxt.sx][nxt.sy] = 0;
            nxt.num[x][y] = 20;
            nxt.sx = x;
            nxt.sy = y;
            q.push(nxt);
        }
    }
    cout << ans;
    return 0;
}
