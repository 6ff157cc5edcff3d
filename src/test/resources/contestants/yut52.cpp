#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

vector<int> course[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}
};
int dice[10], answer;
int way[4], dist[4], got[4];
vector<int> seq;

int getId(int k) {
    int rest = (int)course[way[k]].size() - dist[k];
    if (rest <= 0) return -1;
    if (rest == 1) return 500;
    if (way[k] != 0 && rest <= 4) return 400 + rest;
    return way[k] * 100 + dist[k];
}

void calc() {
    for (int k = 0; k < 4; k++) {
        way[k] = 0;
        dist[k] = 0;
        got[k] = 0;
    }
    for (int t = 0; t < 10; t++) {
        int k = seq[t];
        if (getId(k) == -1) return;
        dist[k] += dice[t];
        if (way[k] == 0 && (dist[k] == 5 || dist[k] == 10 || dist[k] == 15)) {
            way[k] = dist[k] / 5;
            dist[k] = 0;
        }
        int id = getId(k);
        if (id == -1) continue;
        for (int o = 0; o < 4; o++) {
            if (o != k && getId(o) == id) return;
        }
        got[k] += course[way[k]][dist[k]];
    }
    answer = max(answer, got[0] + got[1] + got[2] + got[3]);
}

void pick() {
    if (seq.size() == 10) {
        calc();
        return;
    }
    for (int k = 0; k < 4; k++) {
        seq.push_back(k);
        pick();
        seq.pop_back();
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    pick();
    cout << answer << "\n";
    return 0;
}
