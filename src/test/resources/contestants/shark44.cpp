// 삼성 SW 역량테스트 기출 - 청소년 상어
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

#define WALL (-2)
#define SHARK (-1)
#define EMPTY (0)

int MAP[6][6][2]; /* [0] : 번호, [1] : 방향. 테두리는 벽 */
int MAXANS;

/* -, ↑, ↖, ←, ↙, ↓, ↘, →, ↗ */
int dr[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
int dc[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };

void input()
{
    for (int r = 0; r <= 5; r++)
        for (int c = 0; c <= 5; c++)
            MAP[r][c][0] = WALL;

    for (int r = 1; r <= 4; r++)
        for (int c = 1; c <= 4; c++)
            scanf("%d %d", &MAP[r][c][0], &MAP[r][c][1]);
}

void output()
{
    for (int r = 1; r <= 4; r++)
    {
        for (int c = 1; c <= 4; c++) printf("(%2d, %d) ", MAP[r][c][0], MAP[r][c][1]);
        puts("");
    }
}

void swap(int* a, int* b)
{
    int tmp = *a;
    *a = *b;
    *b = tmp;
}

void copyMap(int dst[6][6][2], int src[6][6][2])
{
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            for (int k = 0; k < 2; k++)
                dst[i][j][k] = src[i][j][k];
}

void moveOne(int n)
{
    for (int r = 1; r <= 4; r++)
    {
        for (int c = 1; c <= 4; c++)
        {
            if (MAP[r][c][0] != n) continue;

            int dir = MAP[r][c][1];
            for (int t = 0; t < 8; t++)
            {
                int nr = r + dr[dir];
                int nc = c + dc[dir];
                if (MAP[nr][nc][0] >= EMPTY)
                {
                    MAP[r][c][1] = dir;
                    swap(&MAP[r][c][0], &MAP[nr][nc][0]);
                    swap(&MAP[r][c][1], &MAP[nr][nc][1]);
                    break;
                }
                dir = (dir == 8) ? 1 : dir + 1;
            }
            return;
        }
    }
}

void DFS(int sr, int sc, int score)
{
    int save[6][6][2];

    score += MAP[sr][sc][0];
    MAP[sr][sc][0] = SHARK;
    if (MAXANS < score) MAXANS = score;

    for (int n = 1; n <= 16; n++) moveOne(n);
    // output();

    copyMap(save, MAP);

    int sd = MAP[sr][sc][1];
    int r = sr + dr[sd], c = sc + dc[sd];
    while (MAP[r][c][0] != WALL)
    {
        if (MAP[r][c][0] > EMPTY)
        {
            MAP[sr][sc][0] = EMPTY;
            DFS(r, c, score);
            copyMap(MAP, save);
        }
        r += dr[sd];
        c += dc[sd];
    }
}

int main(void)
{
    input();
    DFS(1, 1, 0);
    printf("%d", MAXANS);
    return 0;
}
