/* A random walk from A to Z on a 10 by 10 board. */
#include <stdio.h>
#include <stdlib.h>

#define SIZE 10
#define OK 0
#define BLOCKED 1

static const int rowStep[4] = {0, 1, 0, -1};
static const int columnStep[4] = {1, 0, -1, 0};

int isFree(char board[SIZE][SIZE], int row, int column)
{
    return row >= 0 && row < SIZE && column >= 0 && column < SIZE && board[row][column] == '.';
}

int randMove(char board[SIZE][SIZE], int position[2], char letter)
{
    int exits = 0, way;

    for (way = 0; way < 4; way++)
        exits += isFree(board, position[0] + rowStep[way], position[1] + columnStep[way]);
    if (exits == 0)
        return BLOCKED;
    do
        way = rand() % 4;
    while (!isFree(board, position[0] + rowStep[way], position[1] + columnStep[way]));
    position[0] += rowStep[way];
    position[1] += columnStep[way];
    board[position[0]][position[1]] = letter;
    return OK;
}

int main(void)
{
    char board[SIZE][SIZE], letter = 'B';
    int position[2] = {0, 0}, row, column;
    unsigned seed = 0;

    printf("Enter a seed: ");
    if (scanf("%u", &seed) != 1)
        return 1;
    srand(seed);
    for (row = 0; row < SIZE; row++)
        for (column = 0; column < SIZE; column++)
            board[row][column] = '.';
    board[0][0] = 'A';
    while (letter <= 'Z' && randMove(board, position, letter) == OK)
        letter++;
    for (row = 0; row < SIZE; row++)
        for (column = 0; column < SIZE; column++)
            printf("%c%c", board[row][column], column < SIZE - 1 ? ' ' : '\n');
    return 0;
}
