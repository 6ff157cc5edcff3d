#include <iostream>
#define FINISH 32
using namespace std;

struct HORSE
{
    int Pos;
    int Score;
};

int Dice[10], Answer;
HORSE Horse[4];
int Next[33] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
                 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32 };
int Point[33] = { 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
                  13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0 };

void Move(int Idx, int Cnt)
{
    int Cur = Horse[Idx].Pos;
    if (Cur == 5) Cur = 21;
    else if (Cur == 10) Cur = 24;
    else if (Cur == 15) Cur = 26;
    else Cur = Next[Cur];
    for (int i = 1; i < Cnt; i++) Cur = Next[Cur];
    Horse[Idx].Pos = Cur;
    Horse[Idx].Score += Point[Cur];
}

bool Check(int Idx)
{
    if (Horse[Idx].Pos == FINISH) return true;
    for (int i = 0; i < 4; i++)
    {
        if (i != Idx && Horse[i].Pos == Horse[Idx].Pos) return false;
    }
    return true;
}

void DFS(int Turn)
{
    if (Turn == 10)
    {
        int Sum = 0;
        for (int i = 0; i < 4; i++) Sum += Horse[i].Score;
        if (Sum > Answer) Answer = Sum;
        return;
    }
    for (int i = 0; i < 4; i++)
    {
        if (Horse[i].Pos == FINISH) continue;
        HORSE Backup = Horse[i];
        Move(i, Dice[Turn]);
        if (Check(i)) DFS(Turn + 1);
        Horse[i] = Backup;
    }
}

int main(void)
{
    for (int i = 0; i < 10; i++) cin >> Dice[i];
    DFS(0);
    cout << Answer << endl;
    return 0;
}
