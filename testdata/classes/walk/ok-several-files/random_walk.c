#include <stdio.h>
#include <stdlib.h>
#include "board.h"

int main(void)
{
    char board[HEIGHT][WIDTH];
    int position[2] = {0, 0};
    int seed;

    printf("Enter a seed: ");
    scanf("%d", &seed);
    srand(seed);

    clearBoard(board);
    board[0][0] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++) {
        if (randMove(board, position, letter) == BLOCKED) {
            break;
        }
    }
    printBoard(board);
    return 0;
}
