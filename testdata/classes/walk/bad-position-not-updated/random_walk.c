#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int randMove(char board[10][10], int pos[2], char letter) {
    char *targets[4];
    int n = 0, r = pos[0], c = pos[1];

    if (c < 9 && board[r][c + 1] == '.') targets[n++] = &board[r][c + 1];
    if (r < 9 && board[r + 1][c] == '.') targets[n++] = &board[r + 1][c];
    if (c > 0 && board[r][c - 1] == '.') targets[n++] = &board[r][c - 1];
    if (r > 0 && board[r - 1][c] == '.') targets[n++] = &board[r - 1][c];
    if (n == 0)
        return BLOCKED;
    *targets[rand() % n] = letter;
    return OK;
}

int main(void) {
    char board[10][10];
    int pos[2] = {0, 0};
    int seed, r, c;

    printf("Enter a seed number: ");
    scanf("%d", &seed);
    srand(seed);
    for (r = 0; r < 10; r++)
        for (c = 0; c < 10; c++)
            board[r][c] = '.';
    board[0][0] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++) {
        if (randMove(board, pos, letter) == BLOCKED)
            break;
        // find out where it went
        for (r = 0; r < 10; r++)
            for (c = 0; c < 10; c++)
                if (board[r][c] == letter) {
                    pos[0] = r;
                    pos[1] = c;
                }
    }
    for (r = 0; r < 10; r++) {
        for (c = 0; c < 10; c++)
            printf("%c ", board[r][c]);
        printf("\n");
    }
    return 0;
}
