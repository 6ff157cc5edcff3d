// Java
for (int r = 0; r < 4; r++, System.err.println())
    for (int c = 0; c < 4; c++)
        System.err.print(fish[r][c] + " " + direction[r][c] + "  ");
