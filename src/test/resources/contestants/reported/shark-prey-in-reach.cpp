// A stale -1 stays in the cell that the shark left, and `live` is not put back.
#include <cstdio>
#include <vector>
using namespace std;
struct F { int r, c, way; bool live; };
const int U[8] = {-1,-1,0,1,1,1,0,-1}, V[8] = {0,-1,-1,-1,0,1,1,1};
bool on(int a, int b) { return a >= 0 && a < 4 && b >= 0 && b < 4; }
int hunt(vector<vector<int>> sea, vector<F> f, int r, int c, int way) {
  for (int n = 1; n <= 16; n++) while (f[n].live) {
    int a = f[n].r + U[f[n].way], b = f[n].c + V[f[n].way];
    if (!on(a, b) || (a == r && b == c)) { f[n].way = (f[n].way + 1) % 8; continue; }
    int m = sea[a][b];
    sea[f[n].r][f[n].c] = m; sea[a][b] = n;
    if (m > 0) f[m].r = f[n].r, f[m].c = f[n].c;
    f[n].r = a; f[n].c = b;
    break;
  }
  int top = 0;
  for (int a = r + U[way], b = c + V[way]; on(a, b); a += U[way], b += V[way]) {
    int n = sea[a][b];
    if (n <= 0) continue;
    f[n].live = false;
    sea[a][b] = -1;
    top = max(top, n + hunt(sea, f, a, b, f[n].way));
    sea[a][b] = n;
  }
  return top;
}
int main() {
  vector<vector<int>> sea(4, vector<int>(4));
  vector<F> f(17);
  for (int p = 0, n, d; p < 16 && scanf("%d %d", &n, &d) == 2; p++) sea[p / 4][p % 4] = n, f[n] = {p / 4, p % 4, d - 1, true};
  int n = sea[0][0]; sea[0][0] = -1; f[n].live = false;
  f[sea[0][0]].live = false;
  printf("%d\n", n + hunt(sea, f, 0, 0, f[n].way));
}
