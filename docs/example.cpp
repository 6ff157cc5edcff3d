// The start of a solution to shark. Its directions count from 1, and its table from 0.
#include <iostream>

int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int main() {
    int fish, direction, rows = 0;
    while (std::cin >> fish >> direction) {
        rows += dr[direction];
    }
    std::cout << rows;
}
