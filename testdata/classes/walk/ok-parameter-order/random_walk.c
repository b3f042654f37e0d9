#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

struct delta { int down, across; };

int randMove(char nextChar, int location[2], char matrix[10][10]);

int main(void) {
    char matrix[10][10];
    int location[] = {0, 0};
    int seedValue;

    printf("Enter a seed for the walk: ");
    scanf(" %d", &seedValue);
    srand(seedValue);

    for (int row = 0; row <= 9; row++)
        for (int column = 0; column <= 9; column++)
            matrix[row][column] = '.';
    matrix[0][0] = 'A';

    int result = OK;
    char nextChar = 'B';
    while (result == OK && nextChar <= 'Z') {
        result = randMove(nextChar++, location, matrix);
    }

    for (int row = 0; row <= 9; row++) {
        for (int column = 0; column <= 9; column++)
            printf("%c ", matrix[row][column]);
        printf("\n");
    }
    return 0;
}

int randMove(char nextChar, int location[2], char matrix[10][10]) {
    struct delta moves[4] = {{-1, 0}, {0, 1}, {0, -1}, {1, 0}};

    // a move that fails is taken out of the list
    for (int remaining = 4; remaining > 0; remaining--) {
        int choice = rand() % remaining;
        int row = location[0] + moves[choice].down;
        int column = location[1] + moves[choice].across;
        if (row >= 0 && row <= 9 && column >= 0 && column <= 9 && matrix[row][column] == '.') {
            matrix[row][column] = nextChar;
            location[0] = row;
            location[1] = column;
            return OK;
        }
        moves[choice] = moves[remaining - 1];
    }
    return BLOCKED;
}
