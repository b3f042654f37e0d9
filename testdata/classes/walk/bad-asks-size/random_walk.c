#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int size;

int randMove(char grid[30][30], int pos[2], char letter)
{
    int k, d = rand() % 4;
    for (k = 0; k < 4; k++) {
        int r = pos[0], c = pos[1];
        switch ((d + k) % 4) {
        case 0: r += 1; break;
        case 1: c -= 1; break;
        case 2: c += 1; break;
        case 3: r -= 1; break;
        }
        if (r >= 0 && c >= 0 && r < size && c < size && grid[r][c] == '.') {
            grid[pos[0] = r][pos[1] = c] = letter;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void)
{
    char grid[30][30], letter;
    int pos[2] = {0, 0}, seed, r, c;

    printf("Enter a seed: ");
    scanf("%d", &seed);
    srand(seed);
    printf("How big should the grid be (2-30)? ");
    scanf("%d", &size);
    if (size < 2) size = 2;
    if (size > 30) size = 30;
    for (r = 0; r < size; r++)
        for (c = 0; c < size; c++)
            grid[r][c] = '.';
    grid[0][0] = 'A';
    for (letter = 'B'; letter <= 'Z'; letter++)
        if (randMove(grid, pos, letter) == BLOCKED) break;
    printf("\n");
    for (r = 0; r < size; r++) {
        for (c = 0; c < size; c++)
            printf("%c ", grid[r][c]);
        printf("\n");
    }
    return 0;
}
