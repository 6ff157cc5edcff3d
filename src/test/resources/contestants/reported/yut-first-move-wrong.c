/* A piece that enters scores its roll, and not its square. */
#include <stdio.h>
static const int NEXT[33] = {1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,32,22,23,29,25,29,27,28,29,30,31,20,32};
static const int WORTH[33] = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,13,16,19,22,24,28,27,26,25,30,35,0};
int roll[10], at[4], top;
int land(int s, int n) {
    s = s == 5 ? 21 : s == 10 ? 24 : s == 15 ? 26 : NEXT[s];
    while (--n) s = NEXT[s];
    return s;
}
void search(int t, int got) {
    if (t == 10) { if (got > top) top = got; return; }
    for (int p = 0; p < 4; p++) {
        int was = at[p];
        if (was == 32) continue;
        int to = land(was, roll[t]);
        if (to != 32 && (at[0] == to || at[1] == to || at[2] == to || at[3] == to)) continue;
        at[p] = to;
        search(t + 1, got + (was == 0 ? to : WORTH[to]));
        at[p] = was;
    }
}
int main(void) {
    for (int t = 0; t < 10; t++) scanf("%d", &roll[t]);
    search(0, 0);
    printf("%d\n", top);
}
