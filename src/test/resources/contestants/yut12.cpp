#include <bits/stdc++.h>
using namespace std;
#define GOAL 32

const int MAP[33][6] = {
    {0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6}, {4, 3, 4, 5, 6, 7},
    {6, 4, 5, 6, 7, 8}, {8, 5, 6, 7, 8, 9}, {10, 21, 22, 23, 29, 30},
    {12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12}, {16, 9, 10, 11, 12, 13},
    {18, 10, 11, 12, 13, 14}, {20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18}, {28, 15, 16, 17, 18, 19},
    {30, 26, 27, 28, 29, 30}, {32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
    {36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32},
    {13, 22, 23, 29, 30, 31}, {16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
    {22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32},
    {28, 27, 28, 29, 30, 31}, {27, 28, 29, 30, 31, 20}, {26, 29, 30, 31, 20, 32},
    {25, 30, 31, 20, 32, 32}, {30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
    {0, 32, 32, 32, 32, 32}
};
int arr[10];

int simulate(int state) {
    int pos[4] = {0, 0, 0, 0};
    bool visited[33] = {false};
    int total = 0;
    for (int i = 0; i < 10; i++) {
        int k = (state >> (i * 2)) & 3;
        int from = pos[k];
        if (from == GOAL) return -1;
        int to = MAP[from][arr[i]];
        if (to != GOAL && visited[to]) return -1;
        visited[from] = false;
        visited[to] = true;
        pos[k] = to;
        total += MAP[to][0];
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    for (int i = 0; i < 10; i++) cin >> arr[i];
    int best = 0;
    for (int state = 0; state < (1 << 20); state++) {
        best = max(best, simulate(state));
    }
    cout << best;
}
