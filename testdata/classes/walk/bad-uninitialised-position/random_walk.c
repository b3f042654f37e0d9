#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int randMove(char grid[10][10], int position[2], char letter)
{
    int turn = rand() % 4;
    for (int i = 0; i < 4; i++)
    {
        int next[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int row = position[0] + next[(turn + i) % 4][0];
        int col = position[1] + next[(turn + i) % 4][1];
        if (row >= 0 && row < 10 && col >= 0 && col < 10 && grid[row][col] == '.')
        {
            position[0] = row;
            position[1] = col;
            grid[row][col] = letter;
            return OK;
        }
    }
    return BLOCKED;
}

void doWalk(char grid[10][10])
{
    int position[2];

    grid[position[0]][position[1]] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++)
        if (randMove(grid, position, letter) == BLOCKED)
            return;
}

int main()
{
    char grid[10][10];
    int seed;

    printf("Enter a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int row = 0; row < 10; row++)
        for (int col = 0; col < 10; col++)
            grid[row][col] = '.';
    doWalk(grid);
    for (int row = 0; row < 10; row++)
    {
        for (int col = 0; col < 10; col++)
            printf("%c ", grid[row][col]);
        printf("\n");
    }
    return 0;
}
