#include <bits/stdc++.h>
using namespace std;

struct Horse {
    int val = 0;
    int lane = 0;
    bool done = false;
};
int a[10];

Horse walk(Horse h, int n) {
    if (h.lane == 0 && h.val > 0 && h.val < 40 && h.val % 10 == 0) h.lane = h.val / 10;
    for (int s = 0; s < n; s++) {
        if (h.val == 40) {
            h.done = true;
            h.val = 0;
            break;
        }
        if (h.lane == 0) h.val += 2;
        else if (h.lane == 1) h.val += 3;
        else if (h.lane == 2) h.val += 2;
        else if (h.lane == 3) h.val -= (h.val == 30 ? 2 : 1);
        else h.val += 5;
        if ((h.lane == 1 && h.val > 19) || (h.lane == 2 && h.val > 24) || (h.lane == 3 && h.val < 26)) {
            h.lane = 4;
            h.val = 25;
        }
        if (h.val == 40) h.lane = 0;
    }
    return h;
}

int solve(int idx, array<Horse, 4> hs) {
    if (idx == 10) return 0;
    int res = 0;
    for (int i = 0; i < 4; i++) {
        if (hs[i].done) continue;
        Horse h = walk(hs[i], a[idx]);
        bool ok = true;
        for (int j = 0; j < 4; j++) {
            if (j == i || hs[j].done) continue;
            if (!h.done && hs[j].val == h.val && hs[j].lane == h.lane) ok = false;
        }
        if (!ok) continue;
        auto tmp = hs;
        tmp[i] = h;
        res = max(res, h.val + solve(idx + 1, tmp));
    }
    return res;
}

int main() {
    for (int &x : a) cin >> x;
    array<Horse, 4> hs;
    cout << solve(0, hs);
}
