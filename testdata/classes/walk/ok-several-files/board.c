#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "board.h"

void clearBoard(char board[HEIGHT][WIDTH])
{
    memset(board, '.', HEIGHT * WIDTH);
}

void printBoard(char board[HEIGHT][WIDTH])
{
    for (int i = 0; i < HEIGHT; i++) {
        for (int j = 0; j < WIDTH; j++) {
            printf("%c ", board[i][j]);
        }
        printf("\n");
    }
}

int randMove(char board[HEIGHT][WIDTH], int position[2], char letter)
{
    int rows[] = {position[0], position[0], position[0] + 1, position[0] - 1};
    int cols[] = {position[1] - 1, position[1] + 1, position[1], position[1]};
    int start = rand() % 4, k = start;

    do {
        if (rows[k] >= 0 && rows[k] < HEIGHT && cols[k] >= 0 && cols[k] < WIDTH
                && board[rows[k]][cols[k]] == '.') {
            position[0] = rows[k];
            position[1] = cols[k];
            board[rows[k]][cols[k]] = letter;
            return OK;
        }
        k = (k + 1) % 4;
    } while (k != start);
    return BLOCKED;
}
