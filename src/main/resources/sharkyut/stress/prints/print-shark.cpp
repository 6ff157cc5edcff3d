// C or C++, with #include <stdio.h>
for (int r = 0; r < 4; r++, fprintf(stderr, "\n"))
    for (int c = 0; c < 4; c++)
        fprintf(stderr, "%d %d  ", fish[r][c], direction[r][c]);
