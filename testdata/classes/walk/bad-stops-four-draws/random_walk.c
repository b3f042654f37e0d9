#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int randMove(char board[10][10], int spot[2], char letter)
{
    int blockedSides = 0;

    while (blockedSides < 4)
    {
        int row = spot[0];
        int col = spot[1];
        int direction = rand() % 4;

        if (direction == 0) row++;
        else if (direction == 1) row--;
        else if (direction == 2) col++;
        else col--;

        if (row < 0 || row > 9 || col < 0 || col > 9 || board[row][col] != '.')
        {
            blockedSides++;
        }
        else
        {
            board[row][col] = letter;
            spot[0] = row;
            spot[1] = col;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void)
{
    char board[10][10];
    int spot[2] = {0, 0};
    int seed;

    printf("Please enter the seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int row = 0; row < 10; row++)
        for (int col = 0; col < 10; col++)
            board[row][col] = '.';
    board[0][0] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++)
        if (randMove(board, spot, letter) == BLOCKED)
            break;
    for (int row = 0; row < 10; row++)
    {
        for (int col = 0; col < 10; col++)
            printf("%c ", board[row][col]);
        printf("\n");
    }
    return 0;
}
