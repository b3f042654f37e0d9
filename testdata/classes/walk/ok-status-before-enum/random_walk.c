#include <stdio.h>
#include <stdlib.h>

typedef enum { OK, BLOCKED } Status;
typedef char Board[10][10];
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8 };

Status randMove(Board b, int loc[2], const char letter) {
    int open = 0, way;
    if (loc[0] != 0 && b[loc[0]-1][loc[1]] == '.') open |= UP;
    if (loc[0] != 9 && b[loc[0]+1][loc[1]] == '.') open |= DOWN;
    if (loc[1] != 0 && b[loc[0]][loc[1]-1] == '.') open |= LEFT;
    if (loc[1] != 9 && b[loc[0]][loc[1]+1] == '.') open |= RIGHT;
    if (!open)
        return BLOCKED;
    do way = 1 << (rand() % 4); while (!(way & open));
    loc[0] += (way == DOWN) - (way == UP);
    loc[1] += (way == RIGHT) - (way == LEFT);
    b[loc[0]][loc[1]] = letter;
    return OK;
}

int main(void) {
    Board b;
    int loc[2] = {0, 0};
    long seed;
    char letter;

    printf("Random seed? ");
    if (scanf("%ld", &seed) != 1) {
        printf("That is not a number.\n");
        return 1;
    }
    srand((unsigned) seed);
    for (int i = 0; i < 10; ++i)
        for (int j = 0; j < 10; ++j)
            b[i][j] = '.';
    b[0][0] = 'A';
    for (letter = 'B'; letter <= 'Z'; ++letter) {
        if (randMove(b, loc, letter) == BLOCKED) {
            printf("I got stuck at %c and cannot place %c.\n", letter - 1, letter);
            break;
        }
    }
    if (letter > 'Z')
        printf("I made it to Z!\n");
    for (int i = 0; i < 10; ++i) {
        for (int j = 0; j < 10; ++j)
            printf("%c ", b[i][j]);
        putchar('\n');
    }
    return 0;
}
