#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

struct Fish { int y, x, dir; bool alive; };

const int dy[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int dx[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int grid[4][4];
Fish fish[17];
int answer;

bool out(int y, int x) { return y < 0 || y > 3 || x < 0 || x > 3; }

void moveFish() {
    for (int n = 1; n <= 16; n++) {
        Fish& f = fish[n];
        if (!f.alive) continue;
        for (int t = 0; t < 8; t++) {
            int ny = f.y + dy[f.dir], nx = f.x + dx[f.dir];
            if (out(ny, nx) || grid[ny][nx] == -1) {
                f.dir = f.dir % 8 + 1;
                continue;
            }
            int o = grid[ny][nx];
            if (o > 0) { fish[o].y = f.y; fish[o].x = f.x; }
            swap(grid[f.y][f.x], grid[ny][nx]);
            f.y = ny;
            f.x = nx;
            break;
        }
    }
}

void go(int sy, int sx, int sd, int eaten) {
    answer = max(answer, eaten);
    int gridSave[4][4];
    Fish fishSave[17];
    memcpy(gridSave, grid, sizeof grid);
    memcpy(fishSave, fish, sizeof fish);
    moveFish();
    for (int y = sy + dy[sd], x = sx + dx[sd]; !out(y, x); y += dy[sd], x += dx[sd]) {
        int prey = grid[y][x];
        if (prey == 0) continue;
        grid[sy][sx] = 0;
        grid[y][x] = -1;
        fish[prey].alive = false;
        go(y, x, fish[prey].dir, eaten + prey);
        fish[prey].alive = true;
        grid[y][x] = prey;
        grid[sy][sx] = -1;
    }
    memcpy(grid, gridSave, sizeof grid);
    memcpy(fish, fishSave, sizeof fish);
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            grid[i][j] = a;
            fish[a] = {i, j, b, true};
        }
    int first = grid[0][0];
    fish[first].alive = false;
    grid[0][0] = -1;
    go(0, 0, fish[first].dir, first);
    printf("%d\n", answer);
}
