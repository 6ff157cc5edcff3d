#include <stdio.h>
#include <string.h>
#define WALL 99

int map[6][6], dir[17], result;
int dr[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dc[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void move_fish(void) {
    int n, i, j;
    for (n = 1; n <= 16; n++) {
        int r = 0, c = 0;
        for (i = 1; i <= 4; i++)
            for (j = 1; j <= 4; j++)
                if (map[i][j] == n) { r = i; c = j; }
        if (r == 0) continue;
        for (i = 0; i < 8; i++) {
            int nr = r + dr[dir[n]], nc = c + dc[dir[n]];
            if (map[nr][nc] <= 16) {
                map[r][c] = map[nr][nc];
                map[nr][nc] = n;
                break;
            }
            dir[n] = dir[n] == 8 ? 1 : dir[n] + 1;
        }
    }
}

void dfs(int r, int c, int sum) {
    int bmap[6][6], bdir[17];
    int n = map[r][c], d = dir[n];
    memcpy(bmap, map, sizeof(map));
    memcpy(bdir, dir, sizeof(dir));
    sum += n;
    if (sum > result) result = sum;
    map[r][c] = 17;
    move_fish();
    map[r][c] = 0;
    while (1) {
        r += dr[d];
        c += dc[d];
        if (map[r][c] == WALL) break;
        if (map[r][c] != 0) dfs(r, c, sum);
    }
    memcpy(map, bmap, sizeof(map));
    memcpy(dir, bdir, sizeof(dir));
}

int main(void) {
    int i, j, a, b;
    for (i = 0; i < 6; i++)
        for (j = 0; j < 6; j++) map[i][j] = WALL;
    for (i = 1; i <= 4; i++) {
        for (j = 1; j <= 4; j++) {
            scanf("%d %d", &a, &b);
            map[i][j] = a;
            dir[a] = b;
        }
    }
    dfs(1, 1, 0);
    printf("%d\n", result);
    return 0;
}
