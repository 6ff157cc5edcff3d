#include <bits/stdc++.h>
using namespace std;

int a[10], mal[4];
vector<int> adj[40];
int v[40] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26
};

void setMap() {
    for (int i = 0; i < 20; i++) adj[i].push_back(i + 1);
    adj[20].push_back(39);
    adj[5].push_back(21);
    for (int i = 21; i < 26; i++) adj[i].push_back(i + 1);
    adj[26].push_back(20);
    adj[10].push_back(27);
    adj[27].push_back(28);
    adj[28].push_back(24);
    adj[15].push_back(29);
    adj[29].push_back(30);
    adj[30].push_back(31);
    adj[31].push_back(24);
}

int mv(int here, int cnt) {
    here = adj[here].back();
    while (--cnt && here != 39) here = adj[here][0];
    return here;
}

bool isMal(int there, int idx) {
    if (there == 39) return false;
    for (int i = 0; i < 4; i++) {
        if (i == idx) continue;
        if (mal[i] == there) return true;
    }
    return false;
}

int go(int here) {
    if (here == 10) return 0;
    int ret = 0;
    for (int i = 0; i < 4; i++) {
        int temp = mal[i];
        if (temp == 39) continue;
        int there = mv(temp, a[here]);
        if (isMal(there, i)) continue;
        mal[i] = there;
        ret = max(ret, go(here + 1) + v[there]);
        mal[i] = temp;
    }
    return ret;
}

int main() {
    setMap();
    for (int i = 0; i < 10; i++) cin >> a[i];
    cout << go(0) << "\n";
    return 0;
}
