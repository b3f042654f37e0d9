#include <stdio.h>
#include <stdlib.h>

/* TODO move the loop into
int randMove(char grid[10][10], int pos[2], char letter)
{
}
*/

int main()
{
    char grid[10][10];
    char letter = 'B';
    int row = 0, col = 0, fails = 0, seed, dir, i, j;

    printf("Seed for randMove(grid, pos, letter): ");
    scanf("%d", &seed);
    srand(seed);
    for (i = 0; i < 10; i++)
        for (j = 0; j < 10; j++)
            grid[i][j] = '.';
    grid[0][0] = 'A';

    dir = rand() % 4;
    while (letter <= 'Z' && fails < 4) {
        i = row;
        j = col;
        if (dir == 0) i--;
        if (dir == 1) i++;
        if (dir == 2) j--;
        if (dir == 3) j++;
        if (i >= 0 && i < 10 && j >= 0 && j < 10 && grid[i][j] == '.') {
            row = i;
            col = j;
            grid[row][col] = letter++;
            fails = 0;
            dir = rand() % 4;
        } else {
            fails++;
            dir = (dir + 1) % 4;
        }
    }
    for (i = 0; i < 10; i++) {
        for (j = 0; j < 10; j++)
            printf("%c ", grid[i][j]);
        printf("\n");
    }
    return 0;
}
