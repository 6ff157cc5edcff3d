#include <stdio.h>
#include <string.h>

#define END 21

int nxt[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
               21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
int pt[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
              0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int dice[10];
int pos[4];
char on[33];

int simulate(int code)
{
    int t, score = 0;

    memset(pos, 0, sizeof(pos));
    memset(on, 0, sizeof(on));
    for (t = 0; t < 10; t++) {
        int who = (code >> (2 * t)) & 3;
        int p = pos[who];
        int left = dice[t];

        if (p == END) return -1;
        if (p == 5) { p = 22; left--; }
        else if (p == 10) { p = 25; left--; }
        else if (p == 15) { p = 27; left--; }
        while (left-- > 0) p = nxt[p];

        if (p != END && on[p]) return -1;
        on[pos[who]] = 0;
        on[p] = 1;
        pos[who] = p;
        score += pt[p];
    }
    return score;
}

int main(void)
{
    int i, max = 0;

    for (i = 0; i < 10; i++) scanf("%d", &dice[i]);
    for (i = 0; i < (1 << 20); i++) {
        int r = simulate(i);
        if (r > max) max = r;
    }
    printf("%d\n", max);
    return 0;
}
