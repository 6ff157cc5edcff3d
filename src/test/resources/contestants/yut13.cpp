#include <iostream>
#include <vector>
using namespace std;

struct Piece {
    int line, dist;
    bool done;
};

vector<vector<int>> board = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {0, 2, 4, 6, 8, 10, 113, 116, 119, 125, 130, 135, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 222, 224, 125, 130, 135, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 328, 327, 326, 125, 130, 135, 40}
};
Piece p[4];
int num[10];
int answer = 0;

bool canGo(int me, int cell) {
    for (int i = 0; i < 4; i++) {
        if (i == me || p[i].done) continue;
        if (board[p[i].line][p[i].dist] == cell) return false;
    }
    return true;
}

void solve(int turn, int point) {
    if (turn >= 10) {
        answer = answer < point ? point : answer;
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (p[i].done) continue;
        Piece backup = p[i];
        Piece cur = p[i];
        if (cur.line == 0 && cur.dist % 5 == 0 && cur.dist < 20) cur.line = cur.dist / 5;
        cur.dist += num[turn];
        int gain = 0;
        if (cur.dist >= (int)board[cur.line].size()) {
            cur.done = true;
        } else {
            int cell = board[cur.line][cur.dist];
            if (!canGo(i, cell)) continue;
            gain = cell % 100;
        }
        p[i] = cur;
        solve(turn + 1, point + gain);
        p[i] = backup;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) cin >> num[i];
    solve(0, 0);
    cout << answer << endl;
    return 0;
}
