#include <bits/stdc++.h>
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef long long ll;
typedef pair<int, int> pii;

int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
vector<vector<pair<int, int>>> v(4, vector<pair<int, int>>(4)); // {번호, 방향}, 상어 = -1

bool in_range(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 4; }

pii findPos(int k) {
  rep(i, 4) rep(j, 4) if (v[i][j].first == k) return {i, j};
  return {-1, -1};
}

void moveFish() {
  for (int k = 1; k <= 16; k++) {
    pii p = findPos(k);
    if (p.X == -1) continue;
    int &d = v[p.X][p.Y].second;
    rep(t, 8) {
      int nx = p.X + dx[d], ny = p.Y + dy[d];
      if (in_range(nx, ny) && v[nx][ny].first != -1) {
        swap(v[p.X][p.Y], v[nx][ny]);
        break;
      }
      d++;
      if (d > 8) d = 1;
    }
  }
}

// (x, y)에 있는 상어가 앞으로 더 먹을 수 있는 최댓값
int dfs(int x, int y) {
  auto backup = v;
  moveFish();
  int d = v[x][y].second;
  int best = 0;
  for (int nx = x + dx[d], ny = y + dy[d]; in_range(nx, ny); nx += dx[d], ny += dy[d]) {
    int food = v[nx][ny].first;
    if (food == 0) continue;
    v[x][y].first = 0;
    v[nx][ny].first = -1;
    best = max(best, food + dfs(nx, ny));
    v[nx][ny].first = food;
    v[x][y].first = -1;
  }
  v = backup; // 원상복구
  return best;
}

int main() {
  ios_base::sync_with_stdio(0);
  cin.tie(0);
  rep(i, 4) rep(j, 4) cin >> v[i][j].first >> v[i][j].second;
  int st = v[0][0].first;
  v[0][0].first = -1;
  cout << st + dfs(0, 0);
}
