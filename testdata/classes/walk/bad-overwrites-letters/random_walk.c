#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

#define OK 1
#define BLOCKED 0

int randMove(char map[10][10], int current[2], char letter) {
    int r = current[0], c = current[1];
    bool canUp = r > 0 && map[r - 1][c] == '.';
    bool canDown = r < 9 && map[r + 1][c] == '.';
    bool canLeft = c > 0 && map[r][c - 1] == '.';
    bool canRight = c < 9 && map[r][c + 1] == '.';
    bool moved = false;

    if (!canUp && !canDown && !canLeft && !canRight) {
        return BLOCKED;
    }
    while (moved == false) {
        switch (rand() % 4) {
            case 0: if (canUp) { r--; moved = true; } break;
            case 1: if (canRight) { c++; moved = true; } break;
            case 2: if (canDown) { r++; moved = true; } break;
            case 3: if (c > 0) { c--; moved = true; } break;
        }
    }
    map[r][c] = letter;
    current[0] = r;
    current[1] = c;
    return OK;
}

int main(void) {
    char map[10][10];
    int current[2] = {0, 0};
    int seed;
    printf("Enter an integer seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) { map[r][c] = '.'; }
    }
    map[0][0] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++) {
        if (randMove(map, current, letter) == BLOCKED) { break; }
    }
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) { printf("%c ", map[r][c]); }
        printf("\n");
    }
    return 0;
}
