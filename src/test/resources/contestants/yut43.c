#include <stdio.h>

int map[33] = { 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35 };
int dice[10];
int sel[11];
int mal[4];

int step(int p, int isFirst)
{
    if (isFirst) {
        if (p == 5) return 22;
        if (p == 10) return 25;
        if (p == 15) return 27;
    }
    if (p == 24 || p == 26) return 30;
    if (p == 32) return 20;
    if (p == 21) return 21;
    return p + 1;
}

int simul(void)
{
    int i, j, p, sum = 0;
    for (i = 0; i < 4; i++) mal[i] = 0;
    for (i = 0; i < 10; i++) {
        p = mal[sel[i]];
        if (p == 21) return 0;
        for (j = 0; j < dice[i]; j++) p = step(p, j == 0);
        sum += map[p];
        for (j = 0; j < 4; j++) {
            if (p != 21 && mal[j] == p) return 0;
        }
        mal[sel[i]] = p;
    }
    return sum;
}

int main(void)
{
    int i, sum, max = 0;
    for (i = 0; i < 10; i++) scanf("%d", &dice[i]);
    while (sel[10] == 0) {
        sum = simul();
        if (sum > max) max = sum;
        sel[0]++;
        for (i = 0; i < 10 && sel[i] == 4; i++) {
            sel[i] = 0;
            sel[i + 1]++;
        }
    }
    printf("%d\n", max);
    return 0;
}
