#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

// the extra ring of walls means no bounds checks are needed
int randMove(char room[12][12], int p[2], char c) {
    int i = p[0], j = p[1];
    if (room[i-1][j] != '.' && room[i+1][j] != '.' && room[i][j-1] != '.' && room[i][j+1] != '.')
        return BLOCKED;
    do {
        int d = rand() % 4;
        i = p[0] + (d == 0) - (d == 2);
        j = p[1] + (d == 3) - (d == 1);
    } while (room[i][j] != '.');
    room[i][j] = c;
    p[0] = i;
    p[1] = j;
    return OK;
}

int main() {
    char room[12][12];
    int p[2] = {1, 1}, seed;
    printf("Enter a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int i = 0; i < 12; i++)
        for (int j = 0; j < 12; j++)
            room[i][j] = (i % 11 == 0 || j % 11 == 0) ? '#' : '.';
    room[1][1] = 'A';
    for (char c = 'B'; c <= 'Z'; c++)
        if (randMove(room, p, c) == BLOCKED) break;
    for (int i = 1; i <= 10; i++) {
        for (int j = 1; j <= 10; j++) printf("%c ", room[i][j]);
        printf("\n");
    }
    return 0;
}
