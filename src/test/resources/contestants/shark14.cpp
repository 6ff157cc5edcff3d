#include <iostream>
#include <algorithm>
using namespace std;

struct FISH { int x, y, dir; bool live; };
int MAP[4][4], Answer;
FISH Fish[20];
int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void Copy_State(int A[][4], int B[][4], FISH C[], FISH D[]) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) A[i][j] = B[i][j];
    for (int i = 1; i <= 16; i++) C[i] = D[i];
}

void Move_Fish() {
    for (int n = 1; n <= 16; n++) {
        if (!Fish[n].live) continue;
        int x = Fish[n].x, y = Fish[n].y, dir = Fish[n].dir;
        for (int t = 0; t < 8; t++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx >= 0 && ny >= 0 && nx < 4 && ny < 4 && MAP[nx][ny] != -1) {
                int other = MAP[nx][ny];
                if (other != 0) { Fish[other].x = x; Fish[other].y = y; }
                Fish[n] = {nx, ny, dir, true};
                swap(MAP[x][y], MAP[nx][ny]);
                break;
            }
            dir++;
            if (dir == 9) dir = 1;
        }
    }
}

void DFS(int x, int y, int dir, int sum) {
    Answer = max(Answer, sum);
    int C_MAP[4][4];
    FISH C_Fish[20];
    Copy_State(C_MAP, MAP, C_Fish, Fish);
    Move_Fish();
    for (int i = 1; i <= 3; i++) {
        int nx = x + dx[dir] * i, ny = y + dy[dir] * i;
        if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4) break;
        if (MAP[nx][ny] == 0) continue;
        int num = MAP[nx][ny];
        MAP[x][y] = 0; MAP[nx][ny] = -1;
        Fish[num].live = false;
        DFS(nx, ny, Fish[num].dir, sum + num);
        Fish[num].live = true;
        MAP[x][y] = -1; MAP[nx][ny] = num;
    }
    Copy_State(MAP, C_MAP, Fish, C_Fish);
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, b;
            cin >> a >> b;
            MAP[i][j] = a;
            Fish[a] = {i, j, b, true};
        }
    }
    int first = MAP[0][0];
    Fish[first].live = false;
    MAP[0][0] = -1;
    DFS(0, 0, Fish[first].dir, first);
    cout << Answer << endl;
    return 0;
}
