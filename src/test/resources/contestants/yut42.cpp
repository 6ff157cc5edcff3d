#include <iostream>
using namespace std;

int arr[10];
int piece[4];
int road[35], branch[35], sc[35];
bool visited[35];
int total, maxi;

void dfs(int depth) {
    if (depth == 10) {
        if (maxi < total) maxi = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = piece[i];
        if (prev == 21) continue;
        int now = prev;
        int remain = arr[depth];
        if (branch[now] > 0) {
            now = branch[now];
            remain -= 1;
        }
        for (; remain > 0; remain--) now = road[now];
        if (now != 21 && visited[now]) continue;

        visited[prev] = false;
        visited[now] = true;
        piece[i] = now;
        total += sc[now];
        dfs(depth + 1);
        total -= sc[now];
        piece[i] = prev;
        visited[now] = false;
        visited[prev] = true;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> arr[i];

    for (int i = 0; i < 33; i++) road[i] = i + 1;
    road[21] = 21;
    road[27] = 20;
    road[29] = 25;
    road[32] = 25;
    branch[5] = 22;
    branch[10] = 28;
    branch[15] = 30;

    for (int i = 1; i <= 20; i++) sc[i] = 2 * i;
    int inside[11] = {13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26};
    for (int i = 0; i < 11; i++) sc[22 + i] = inside[i];

    dfs(0);
    cout << maxi;
}
