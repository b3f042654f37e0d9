#include <stdio.h>
#include <stdlib.h>

const int OK = 1;
const int BLOCKED = 0;

int randMove(char area[10][10], int place[2], char sym)
{
    int r = place[0];
    int c = place[1];
    int can[4];
    int d;

    can[0] = (r < 9) && (area[r + 1][c] == '.');
    can[1] = (c > 0) && (area[r][c - 1] == '.');
    can[2] = (r > 0) && (area[r - 1][c] == '.');
    can[3] = (c < 9) && (area[r][c + 1] == '.');
    if (can[0] == 0 && can[1] == 0 && can[2] == 0 && can[3] == 0)
        return (BLOCKED);

    d = rand() % 4;
    while (can[d] == 0)
        d = rand() % 4;

    if (d == 0) place[0] = r + 1;
    else if (d == 1) place[1] = c - 1;
    else if (d == 2) place[0] = r - 1;
    else place[1] = c + 1;
    area[place[0]][place[1]] = sym;
    return (OK);
}

int main(void)
{
    char area[10][10];
    int place[2] = {0, 0};
    int r, c, seed;
    char sym = 'B';

    printf("Enter a seed => ");
    scanf("%d", &seed);
    getchar(); /* eat the newline */
    srand(seed);
    for (r = 0; r < 10; r++)
        for (c = 0; c < 10; c++)
            area[r][c] = '.';
    area[0][0] = 'A';
    while ((sym <= 'Z') && (randMove(area, place, sym) == OK))
        sym = sym + 1;
    for (r = 0; r < 10; r++) {
        for (c = 0; c < 10; c++)
            printf("%c ", area[r][c]);
        printf("\n");
    }
    printf("Press ENTER to exit...");
    getchar();
    return (0);
}
