#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

struct Log { int n, from, to, dir; };
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int cell[16], pos[17], dir[17], best;
bool dead[17];

void change(int a, int b) {
    swap(cell[a], cell[b]);
    pos[cell[a]] = a;
    pos[cell[b]] = b;
}

bool out(int r, int c) { return r < 0 || r >= 4 || c < 0 || c >= 4; }

void dfs(int s, int sum) {
    int me = cell[s];
    dead[me] = true;
    sum += me;
    if (sum > best) best = sum;
    vector<Log> logs;
    for (int n = 1; n < 17; n++) {
        if (dead[n]) continue;
        for (int k = 0; k < 8; k++) {
            int d = (dir[n] + k) & 7;
            int r = pos[n] / 4 + dr[d], c = pos[n] % 4 + dc[d];
            if (out(r, c) || r * 4 + c == s) continue;
            logs.push_back({n, pos[n], r * 4 + c, dir[n]});
            dir[n] = d;
            change(pos[n], r * 4 + c);
            break;
        }
    }
    for (int k = 1; k < 4; k++) {
        int r = s / 4 + dr[dir[me]] * k, c = s % 4 + dc[dir[me]] * k;
        if (out(r, c)) break;
        if (!dead[cell[r * 4 + c]]) dfs(r * 4 + c, sum);
    }
    for (int i = (int)logs.size() - 1; i >= 0; i--) {
        change(logs[i].from, logs[i].to);
        dir[logs[i].n] = logs[i].dir;
    }
    dead[me] = false;
}

int main() {
    for (int i = 0; i < 16; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        cell[i] = a;
        pos[a] = i;
        dir[a] = b - 1;
    }
    dfs(0, 0);
    printf("%d\n", best);
    return 0;
}
