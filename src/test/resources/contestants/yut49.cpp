#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int point;
    Cell* red;
    Cell* blue;
    bool taken;
};

Cell *goal, *origin;
Cell* token[4];
int rolls[10];
int best = 0;

Cell* chain(vector<int> points, Cell* tail) {
    for (int i = (int)points.size() - 1; i >= 0; --i) {
        tail = new Cell{points[i], tail, nullptr, false};
    }
    return tail;
}

void build() {
    goal = chain({0}, nullptr);
    Cell* forty = chain({40}, goal);
    Cell* mid = chain({25, 30, 35}, forty);
    Cell* c30 = chain({30, 32, 34, 36, 38}, forty);
    Cell* c20 = chain({20, 22, 24, 26, 28}, c30);
    Cell* c10 = chain({10, 12, 14, 16, 18}, c20);
    origin = chain({0, 2, 4, 6, 8}, c10);
    c10->blue = chain({13, 16, 19}, mid);
    c20->blue = chain({22, 24}, mid);
    c30->blue = chain({28, 27, 26}, mid);
}

void recur(int n, int score) {
    if (n == 10) {
        best = score > best ? score : best;
        return;
    }
    bool triedNew = false;
    for (int i = 0; i < 4; ++i) {
        Cell* from = token[i];
        if (from == goal) continue;
        if (from == origin) {
            if (triedNew) continue;
            triedNew = true;
        }
        Cell* to = from->blue ? from->blue : from->red;
        for (int k = 1; k < rolls[n] && to != goal; ++k) to = to->red;
        if (to != goal && to->taken) continue;
        from->taken = false;
        to->taken = true;
        token[i] = to;
        recur(n + 1, score + to->point);
        token[i] = from;
        to->taken = false;
        from->taken = true;
    }
}

int main() {
    for (int& r : rolls) cin >> r;
    build();
    for (auto& t : token) t = origin;
    recur(0, 0);
    cout << best << '\n';
    return 0;
}
