#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char grid[10][10], int pos[2], char c) {
    int d = rand() % 4;
    for (int i = 0; i < 4; i++) {
        int x = pos[0], y = pos[1];
        switch ((d + i) % 4) {
            case 0: x--; break;
            case 1: y++; break;
            case 2: x++; break;
            case 3: y--; break;
        }
        if (grid[x][y] == '.' && x >= 0 && x < 10 && y >= 0 && y < 10) {
            grid[x][y] = c;
            pos[0] = x;
            pos[1] = y;
            return OK;
        }
    }
    return BLOCKED;
}

int main() {
    char grid[10][10];
    int pos[2] = {0, 0}, seed;
    printf("Enter seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int x = 0; x < 10; x++)
        for (int y = 0; y < 10; y++) grid[x][y] = '.';
    grid[0][0] = 'A';
    for (char c = 'B'; c <= 'Z'; c++)
        if (randMove(grid, pos, c) == BLOCKED) break;
    for (int x = 0; x < 10; x++) {
        for (int y = 0; y < 10; y++) printf("%c ", grid[x][y]);
        printf("\n");
    }
}
