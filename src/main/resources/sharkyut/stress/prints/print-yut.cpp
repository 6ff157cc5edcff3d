// C or C++, with #include <stdio.h>
for (int i = 0; i < 10; i++) fprintf(stderr, "%d ", chosen[i]);
fprintf(stderr, "%d\n", total);
