#include <iostream>
#include <cstring>
#include <algorithm>
using namespace std;

struct FISH { int x, y, dir; bool live; };
int MAP[4][4], Answer;
FISH Fish[17];
int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void Move_Fish() {
    for (int i = 1; i <= 16; i++) {
        if (!Fish[i].live) continue;
        int x = Fish[i].x, y = Fish[i].y, d = Fish[i].dir;
        for (int k = 0; k < 8; k++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx >= 0 && ny >= 0 && nx < 4 && ny < 4 && MAP[nx][ny] != -1) {
                int o = MAP[nx][ny];
                if (o != 0) { Fish[o].x = x; Fish[o].y = y; }
                MAP[x][y] = o;
                MAP[nx][ny] = i;
                Fish[i] = {nx, ny, d, true};
                break;
            }
            d++;
            if (d == 9) d = 1;
        }
    }
}

void DFS(int x, int y, int dir, int sum) {
    Answer = max(Answer, sum);
    int C_MAP[4][4];
    FISH C_Fish[17];
    memcpy(C_MAP, MAP, sizeof(MAP));
    memcpy(C_Fish, Fish, sizeof(Fish));
    Move_Fish();
    for (int i = 1; i <= 3; i++) {
        int nx = x + dx[dir] * i, ny = y + dy[dir] * i;
        if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4) break;
        if (MAP[nx][ny] == 0) continue;
        int n = MAP[nx][ny];
        MAP[x][y] = 0; MAP[nx][ny] = -1; Fish[n].live = false;
        DFS(nx, ny, Fish[n].dir, sum + n);
        MAP[x][y] = -1; MAP[nx][ny] = n; Fish[n].live = true;
    }
    memcpy(MAP, C_MAP, sizeof(MAP));
    memcpy(Fish, C_Fish, sizeof(Fish));
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int a, b;
            cin >> a >> b;
            MAP[i][j] = a;
            Fish[a] = {i, j, b, true};
        }
    int first = MAP[0][0];
    Fish[first].live = false;
    MAP[0][0] = -1;
    DFS(0, 0, Fish[first].dir, first);
    cout << Answer << endl;
    return 0;
}
