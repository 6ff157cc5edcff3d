#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Pos {
    int r, c, d;
};
struct State {
    int cell[4][4];   // 빈 칸은 -1
    vector<Pos> fish; // 먹힌 물고기는 d가 -1
    Pos shark;
    int total;
};

int mr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int mc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

bool inRange(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

void eat(State &s, int r, int c) {
    int idx = s.cell[r][c];
    s.shark.r = r;
    s.shark.c = c;
    s.shark.d = s.fish[idx].d;
    s.total += idx + 1;
    s.fish[idx].d = -1;
    s.cell[r][c] = -1;
}

void moveFishes(State &st) {
    for (int i = 0; i < 16; i++) {
        Pos p = st.fish[i];
        if (p.d == -1) continue;
        int nr = p.r + mr[p.d];
        int nc = p.c + mc[p.d];
        while (!inRange(nr, nc) || (nr == st.shark.r && nc == st.shark.c)) {
            p.d = (p.d + 1) % 8;
            nr = p.r + mr[p.d];
            nc = p.c + mc[p.d];
        }
        int j = st.cell[nr][nc];
        if (j >= 0) {
            st.fish[j].r = p.r;
            st.fish[j].c = p.c;
        }
        st.cell[p.r][p.c] = j;
        st.cell[nr][nc] = i;
        st.fish[i] = {nr, nc, p.d};
    }
}

int main() {
    State init;
    init.fish.resize(16);
    init.total = 0;
    for (int i = 0; i < 16; i++) {
        int a, b;
        cin >> a >> b;
        int r = i / 4, c = i % 4;
        init.cell[r][c] = a - 1;
        init.fish[a - 1] = {r, c, b - 1};
    }
    eat(init, 0, 0);

    int best = 0;
    queue<State> q;
    q.push(init);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        moveFishes(now);
        bool home = true;
        for (int k = 1; k <= 3; k++) {
            int tr = now.shark.r + mr[now.shark.d] * k;
            int tc = now.shark.c + mc[now.shark.d] * k;
            if (!inRange(tr, tc)) break;
            if (now.cell[tr][tc] < 0) continue;
            State nxt = now;
            eat(nxt, tr, tc);
            q.push(nxt);
            home = false;
        }
        if (home && now.total > best) best = now.total;
    }
    cout << best << "\n";
    return 0;
}
