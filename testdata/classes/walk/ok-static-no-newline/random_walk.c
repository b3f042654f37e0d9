#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 10 };
enum { BLOCKED = 7, OK = 42 };

static int vacant(char cells[SIDE][SIDE], unsigned r, unsigned c)
{
    return r < SIDE && c < SIDE && cells[r][c] == '.';
}

static int randMove(char cells[SIDE][SIDE], int rc[2], char tag)
{
    unsigned seen = 0;

    while (seen != 0xF) {
        int d = rand() & 3;
        int r = rc[0] + (d == 3) - (d == 2);
        int c = rc[1] + (d == 0) - (d == 1);

        seen |= 1u << d;
        if (vacant(cells, r, c)) {
            cells[r][c] = tag;
            rc[0] = r, rc[1] = c;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void)
{
    static char cells[SIDE][SIDE];
    int rc[2] = {SIDE - 1, 0}, seed;

    fputs("RNG seed: ", stdout);
    scanf("%d", &seed);
    srand(seed);
    memset(cells, '.', SIDE * SIDE);
    cells[rc[0]][rc[1]] = 'A';
    for (char tag = 'B'; tag <= 'Z'; tag++)
        if (randMove(cells, rc, tag) != OK)
            break;
    for (int r = 0; r < SIDE; r++) {
        putchar('\n');
        for (int c = 0; c < SIDE; c++)
            printf(c ? " %c" : "%c", cells[r][c]);
    }
    return 0;
}
