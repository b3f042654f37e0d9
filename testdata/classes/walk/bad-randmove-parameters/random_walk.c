#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char board[10][10], int *row, int *col, char ch) {
    int start = rand() % 4;
    for (int i = 0; i < 4; i++) {
        int r = *row, c = *col, way = (start + i) % 4;
        if (way == 0) { c++; } else if (way == 1) { r--; } else if (way == 2) { c--; } else { r++; }
        if (r < 0 || c < 0 || r > 9 || c > 9) { continue; }
        if (board[r][c] == '.') {
            board[r][c] = ch;
            *row = r;
            *col = c;
            return OK;
        }
    }
    return BLOCKED;
}

int main() {
    char board[10][10];
    int row = 0, col = 0, seed;
    printf("Type in a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int r = 0; r < 10; r++) { for (int c = 0; c < 10; c++) { board[r][c] = '.'; } }
    board[row][col] = 'A';
    for (char ch = 'B'; ch <= 'Z'; ch++) {
        if (randMove(board, &row, &col, ch) == BLOCKED) { break; }
    }
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) { printf("%c ", board[r][c]); }
        printf("\n");
    }
    return 0;
}
