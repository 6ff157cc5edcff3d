#include <iostream>
#include <algorithm>
using namespace std;

const int EMPTY = 0;
const int SHARK = 20;
int dr[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dc[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int result = 0;

void copyArr(int from[][5], int to[][5])
{
    for (int i = 1; i <= 4; i++)
    {
        for (int j = 1; j <= 4; j++)
        {
            to[i][j] = from[i][j];
        }
    }
}

void step(int no[][5], int way[][5], int r, int c)
{
    for (int k = 0; k < 8; k++)
    {
        int nd = (way[r][c] + k) % 8;
        int nr = r + dr[nd];
        int nc = c + dc[nd];
        if (nr < 1 || nr > 4 || nc < 1 || nc > 4) continue;
        if (no[nr][nc] == SHARK) continue;
        int tmp = no[nr][nc];
        no[nr][nc] = no[r][c];
        no[r][c] = tmp;
        way[r][c] = way[nr][nc];
        way[nr][nc] = nd;
        return;
    }
}

void fishMove(int a[][5], int b[][5])
{
    for (int f = 1; f <= 16; f++)
    {
        bool done = false;
        for (int i = 1; i <= 4 && !done; i++)
        {
            for (int j = 1; j <= 4; j++)
            {
                if (a[i][j] == f)
                {
                    step(a, b, i, j);
                    done = true;
                    break;
                }
            }
        }
    }
}

void solve(int fishNum[][5], int fishDir[][5], int row, int col, int eat)
{
    result = max(result, eat);
    fishMove(fishNum, fishDir);
    int d = fishDir[row][col];
    int r2 = row;
    int c2 = col;
    while (true)
    {
        r2 += dr[d];
        c2 += dc[d];
        if (r2 < 1 || r2 > 4 || c2 < 1 || c2 > 4) break;
        if (fishNum[r2][c2] == EMPTY) continue;
        int tNum[5][5] = { 0 };
        int tDir[5][5] = { 0 };
        copyArr(fishNum, tNum);
        copyArr(fishDir, tDir);
        int val = tNum[r2][c2];
        tNum[row][col] = EMPTY;
        tNum[r2][c2] = SHARK;
        solve(tNum, tDir, r2, c2, eat + val);
    }
}

int main()
{
    int arr[5][5] = { 0 };
    int dir[5][5] = { 0 };
    for (int i = 1; i <= 4; i++)
    {
        for (int j = 1; j <= 4; j++)
        {
            cin >> arr[i][j] >> dir[i][j];
            dir[i][j] -= 1;
        }
    }
    int start = arr[1][1];
    arr[1][1] = SHARK;
    solve(arr, dir, 1, 1, start);
    cout << result << endl;
    return 0;
}
