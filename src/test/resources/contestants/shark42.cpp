#include <iostream>
#include <algorithm>
using namespace std;

struct FISH {
    int y, x, dir;
    bool alive;
};

struct STATE {
    int map[4][4];
    FISH fish[17];
};

const int dy[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int dx[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int ret;

// 구조체를 값으로 넘기면 알아서 복사된다
void solve(STATE s, int shark_y, int shark_x, int sum)
{
    // eat
    int num = s.map[shark_y][shark_x];
    int shark_dir = s.fish[num].dir;
    s.fish[num].alive = false;
    s.map[shark_y][shark_x] = 0;
    sum += num;
    ret = max(ret, sum);

    // fish move
    for (int f = 1; f <= 16; ++f) {
        if (!s.fish[f].alive) continue;
        int cy = s.fish[f].y, cx = s.fish[f].x, cd = s.fish[f].dir;
        int ny = cy + dy[cd], nx = cx + dx[cd];
        while (ny < 0 || ny >= 4 || nx < 0 || nx >= 4 || (ny == shark_y && nx == shark_x)) {
            cd = (cd + 1) % 8;
            ny = cy + dy[cd];
            nx = cx + dx[cd];
        }
        int target = s.map[ny][nx];
        if (target != 0) {
            s.fish[target].y = cy;
            s.fish[target].x = cx;
        }
        s.map[cy][cx] = target;
        s.map[ny][nx] = f;
        s.fish[f].y = ny;
        s.fish[f].x = nx;
        s.fish[f].dir = cd;
    }

    // shark move
    for (int step = 1; step < 4; ++step) {
        int ty = shark_y + dy[shark_dir] * step;
        int tx = shark_x + dx[shark_dir] * step;
        if (ty < 0 || ty >= 4 || tx < 0 || tx >= 4) break;
        if (s.map[ty][tx] == 0) continue;
        solve(s, ty, tx, sum);
    }
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    STATE start = {};
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            int a, b;
            cin >> a >> b;
            start.map[y][x] = a;
            start.fish[a] = { y, x, b - 1, true };
        }
    }
    solve(start, 0, 0, 0);
    cout << ret << endl;
    return 0;
}
