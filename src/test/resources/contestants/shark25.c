#include <stdio.h>

typedef struct { int no, d; } Cell;
Cell sea[4][4];
int best;
int mx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int my[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

void copy(Cell to[4][4], Cell from[4][4]) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) to[i][j] = from[i][j];
}

int locate(int no) {
    for (int p = 0; p < 16; p++)
        if (sea[p / 4][p % 4].no == no) return p;
    return -1;
}

void fish_turn(void) {
    for (int no = 1; no <= 16; no++) {
        int p = locate(no);
        if (p < 0) continue;
        int y = p / 4, x = p % 4;
        for (int k = 0; k < 8; k++) {
            int d = (sea[y][x].d + k) % 8;
            int ny = y + my[d], nx = x + mx[d];
            if (ny < 0 || nx < 0 || ny > 3 || nx > 3) continue;
            if (sea[ny][nx].no == -1) continue;
            sea[y][x] = sea[ny][nx];
            sea[ny][nx].no = no;
            sea[ny][nx].d = d;
            break;
        }
    }
}

void shark_turn(int y, int x, int total) {
    Cell backup[4][4];
    if (best < total) best = total;
    fish_turn();
    copy(backup, sea);
    int d = sea[y][x].d;
    for (int len = 1; len <= 3; len++) {
        int ty = y + my[d] * len, tx = x + mx[d] * len;
        if (ty < 0 || tx < 0 || ty > 3 || tx > 3) break;
        int food = sea[ty][tx].no;
        if (food == 0) continue;
        sea[y][x].no = 0;
        sea[ty][tx].no = -1;
        shark_turn(ty, tx, total + food);
        copy(sea, backup);
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d %d", &sea[i][j].no, &sea[i][j].d);
            sea[i][j].d--;
        }
    }
    int first = sea[0][0].no;
    sea[0][0].no = -1;
    shark_turn(0, 0, first);
    printf("%d", best);
    return 0;
}
