#ifndef BOARD_H
#define BOARD_H

#define HEIGHT 10
#define WIDTH 10
#define OK 3
#define BLOCKED 4

void clearBoard(char board[HEIGHT][WIDTH]);
void printBoard(char board[HEIGHT][WIDTH]);
int randMove(char board[HEIGHT][WIDTH], int position[2], char letter);

#endif
