#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int numRows, numCols;

int canGo(char land[10][10], int r, int c)
{
    return r >= 0 && c >= 0 && r < numRows && c < numCols && land[r][c] == '.';
}

int randMove(char land[10][10], int where[2], char flag)
{
    int r = where[0], c = where[1];

    while (canGo(land, r, c - 1) || canGo(land, r, c + 1) || canGo(land, r - 1, c) || canGo(land, r + 1, c))
    {
        int dr = rand() % 3 - 1;
        int dc = rand() % 3 - 1;
        if (dr * dr + dc * dc == 1 && canGo(land, r + dr, c + dc))
        {
            where[0] += dr;
            where[1] += dc;
            land[r + dr][c + dc] = flag;
            return OK;
        }
    }
    return BLOCKED;
}

int main()
{
    char land[10][10];
    int where[2] = {0, 0};
    int seed;

    numRows = 10;
    numCols = 10;
    printf("Seed for rand(): ");
    scanf("%d", &seed);
    srand(seed);
    for (int r = 0; r < numRows; r++)
        for (int c = 0; c < numCols; c++)
            land[r][c] = '.';
    land[0][0] = 'A';
    for (char flag = 'B'; flag <= 'Z'; flag++)
        if (randMove(land, where, flag) == BLOCKED)
            break;
    for (int r = 0; r < numRows; r++)
    {
        for (int c = 0; c < numCols; c++)
            printf("%c ", land[r][c]);
        printf("\n");
    }
    return 0;
}
