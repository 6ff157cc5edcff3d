#include <iostream>
#include <cstring>
using namespace std;

int A[10], Select[10], Answer;
int Pos[4];
int Visit[60];
int Point[60];

int Step(int x) {
    if (x == 33 || x == 42 || x == 53) return 25;
    if (x == 27) return 20;
    if (x == 20 || x == 21) return 21;
    return x + 1;
}

int Move(int x, int d) {
    if (x == 5) x = 30;
    else if (x == 10) x = 40;
    else if (x == 15) x = 50;
    for (int i = 0; i < d; i++) x = Step(x);
    return x;
}

void Game() {
    memset(Pos, 0, sizeof(Pos));
    int Sum = 0;
    bool Flag = true;
    for (int i = 0; i < 10; i++) {
        int Cur = Pos[Select[i]];
        if (Cur == 21) { Flag = false; break; }
        int Next = Move(Cur, A[i]);
        if (Next != 21 && Visit[Next] == 1) { Flag = false; break; }
        Visit[Cur] = 0;
        Visit[Next] = 1;
        Pos[Select[i]] = Next;
        Sum += Point[Next];
    }
    for (int i = 0; i < 4; i++) Visit[Pos[i]] = 0;
    if (Flag && Sum > Answer) Answer = Sum;
}

void DFS(int Cnt) {
    if (Cnt == 10) {
        Game();
        return;
    }
    for (int m = 0; m < 4; m++) {
        Select[Cnt] = m;
        DFS(Cnt + 1);
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> A[i];
    for (int i = 1; i <= 20; i++) Point[i] = 2 * i;
    for (int i = 1; i <= 3; i++) Point[30 + i] = 10 + 3 * i;
    for (int i = 1; i <= 2; i++) Point[40 + i] = 20 + 2 * i;
    for (int i = 1; i <= 3; i++) Point[50 + i] = 29 - i;
    for (int i = 0; i < 3; i++) Point[25 + i] = 25 + 5 * i;
    DFS(0);
    cout << Answer << '\n';
}
