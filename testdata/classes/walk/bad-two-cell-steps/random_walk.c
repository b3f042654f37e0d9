#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int inside(int r, int c)
{
    return r >= 0 && r < 10 && c >= 0 && c < 10;
}

int randMove(char pond[10][10], int frog[2], char pad)
{
    int rowMove[] = {1, -1, 0, 0};
    int colMove[] = {0, 0, -1, 1};
    int d = rand() % 4;

    for (int tries = 4; tries > 0; tries--, d = (d + 1) % 4) {
        int r = frog[0] + rowMove[d], c = frog[1] + colMove[d];
        if (inside(r, c) && pond[r][c] != '.') {
            /* already used, try the next one */
            r += rowMove[d];
            c += colMove[d];
        }
        if (inside(r, c) && pond[r][c] == '.') {
            pond[r][c] = pad;
            frog[0] = r;
            frog[1] = c;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void)
{
    char pond[10][10], pad = 'B';
    int frog[2] = {0, 0}, seed;

    printf("Enter the random seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++)
            pond[r][c] = r == 0 && c == 0 ? 'A' : '.';
    while (pad <= 'Z' && randMove(pond, frog, pad) == OK)
        pad++;
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++)
            printf("%c ", pond[r][c]);
        puts("");
    }
    return 0;
}
