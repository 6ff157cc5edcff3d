#include <cstdio>
#include <cstring>
struct FISH { int y, x, dir; bool dead; };
const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int MAP[6][6]; // -1: 벽, 상어  0: 빈칸
FISH fish[17];
int ans;

void moveFish() {
    for (int i = 1; i <= 16; i++) {
        if (fish[i].dead) continue;
        int y = fish[i].y, x = fish[i].x, d = fish[i].dir;
        while (MAP[y + dy[d]][x + dx[d]] == -1) d = (d + 1) % 8;
        int ny = y + dy[d], nx = x + dx[d];
        int o = MAP[ny][nx];
        if (o > 0) { fish[o].y = y; fish[o].x = x; }
        MAP[y][x] = o;
        MAP[ny][nx] = i;
        fish[i].y = ny; fish[i].x = nx;
        fish[i].dir = d;
    }
}

void dfs(int sy, int sx, int sd, int sum) {
    if (sum > ans) ans = sum;
    moveFish();
    int cMAP[6][6];
    FISH cfish[17];
    memcpy(cMAP, MAP, sizeof(MAP));
    memcpy(cfish, fish, sizeof(fish));
    for (int ty = sy + dy[sd], tx = sx + dx[sd]; MAP[ty][tx] != -1; ty += dy[sd], tx += dx[sd]) {
        int n = MAP[ty][tx];
        if (n == 0) continue;
        MAP[sy][sx] = 0;
        MAP[ty][tx] = -1;
        fish[n].dead = true;
        dfs(ty, tx, fish[n].dir, sum + n);
        memcpy(MAP, cMAP, sizeof(MAP));
        memcpy(fish, cfish, sizeof(fish));
    }
}

int main() {
    memset(MAP, -1, sizeof(MAP));
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            MAP[i][j] = a;
            fish[a] = {i, j, b - 1, false};
        }
    }
    int f = MAP[1][1];
    fish[f].dead = true;
    MAP[1][1] = -1;
    dfs(1, 1, fish[f].dir, f);
    printf("%d\n", ans);
    return 0;
}
