#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define OK 1
#define BLOCKED 0

int good(char m[10][10], int x, int y) {
    if (x < 0 || x >= 10) return 0;
    if (y < 0 || y >= 10) return 0;
    return m[x][y] == '.';
}

int randMove(char m[10][10], int xy[2], char c) {
    int x = xy[0], y = xy[1];
    if (!good(m,x+1,y) && !good(m,x-1,y) && !good(m,x,y+1) && !good(m,x,y-1)) return BLOCKED;
    while (x == xy[0] && y == xy[1]) {
        int num = rand() % 4;
        if (num == 0 && good(m,x+1,y)) xy[0]++;
        if (num == 1 && good(m,x,y-1)) xy[1]--;
        if (num == 2 && good(m,x,y+1)) xy[1]++;
        if (num == 3 && good(m,x-1,y)) xy[0]--;
    }
    m[xy[0]][xy[1]] = c;
    return OK;
}

int main() {
    char m[10][10];
    int xy[2] = {0, 0};
    time_t seed;
    printf("Enter a seed: ");
    scanf("%ld", &seed);
    srand((unsigned) time(&seed));
    for (int x = 0; x < 10; x++) for (int y = 0; y < 10; y++) m[x][y] = '.';
    m[0][0] = 'A';
    for (char c = 'B'; c <= 'Z'; c++) if (randMove(m, xy, c) == BLOCKED) break;
    for (int x = 0; x < 10; x++) {
        for (int y = 0; y < 10; y++) printf("%c ", m[x][y]);
        printf("\n");
    }
    return 0;
}
