#include <cstdio>
#include <cstring>

struct FISH {
    int y, x, dir;
    bool live;
};

const int dy[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
const int dx[9] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int MAP[4][4];
FISH F[17];
int Answer;

void MoveFish() {
    for (int i = 1; i <= 16; i++) {
        if (!F[i].live) continue;
        int cy = F[i].y;
        int cx = F[i].x;
        int cd = F[i].dir;
        for (int t = 0; t < 8; t++) {
            int ny = cy + dy[cd];
            int nx = cx + dx[cd];
            if (ny >= 0 && ny < 4 && nx >= 0 && nx < 4 && MAP[ny][nx] != -1) {
                int who = MAP[ny][nx];
                if (who == 0) {
                    MAP[cy][cx] = 0;
                }
                else {
                    MAP[cy][cx] = who;
                    F[who].y = cy;
                    F[who].x = cx;
                }
                MAP[ny][nx] = i;
                F[i].y = ny;
                F[i].x = nx;
                F[i].dir = cd;
                break;
            }
            cd++;
            if (cd == 9) cd = 1;
        }
    }
}

void DFS(int sy, int sx, int sd, int sum) {
    if (sum > Answer) Answer = sum;
    MoveFish();
    int C_MAP[4][4];
    FISH C_F[17];
    memcpy(C_MAP, MAP, sizeof(MAP));
    memcpy(C_F, F, sizeof(F));
    for (int k = 1; k <= 3; k++) {
        int ty = sy + dy[sd] * k;
        int tx = sx + dx[sd] * k;
        if (ty < 0 || ty >= 4 || tx < 0 || tx >= 4) break;
        if (MAP[ty][tx] == 0) continue;
        int n = MAP[ty][tx];
        MAP[sy][sx] = 0;
        MAP[ty][tx] = -1;
        F[n].live = false;
        DFS(ty, tx, F[n].dir, sum + n);
        memcpy(MAP, C_MAP, sizeof(MAP));
        memcpy(F, C_F, sizeof(F));
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            MAP[i][j] = a;
            F[a] = { i, j, b, true };
        }
    }
    int first = MAP[0][0];
    F[first].live = false;
    MAP[0][0] = -1;
    DFS(0, 0, F[first].dir, first);
    printf("%d\n", Answer);
    return 0;
}
