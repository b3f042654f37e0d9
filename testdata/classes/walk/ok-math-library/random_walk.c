#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define PI 3.14159265
#define OK 1
#define BLOCKED 0

int randMove(char plane[10][10], int point[2], char label)
{
    double angle = (rand() % 4) * PI / 2;

    for (int turn = 1; turn <= 4; turn++) {
        int m = point[0] + (int) round(sin(angle));
        int n = point[1] + (int) round(cos(angle));
        if (m >= 0 && m < 10 && n >= 0 && n < 10 && plane[m][n] == '.') {
            point[0] = m;
            point[1] = n;
            plane[m][n] = label;
            return OK;
        }
        angle += PI / 2;    // quarter turn
    }
    return BLOCKED;
}

int main()
{
    char plane[10][10];
    int point[2] = {4, 4};
    int seed;

    printf("Choose a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int m = 0; m < 10; m++)
        for (int n = 0; n < 10; n++)
            plane[m][n] = '.';
    plane[4][4] = 'A';
    for (int t = 1; t <= 25; t++)
        if (randMove(plane, point, 65 + t) == BLOCKED)
            break;
    for (int m = 0; m < 10; m++) {
        for (int n = 0; n < 10; n++)
            printf("%-2c", plane[m][n]);
        printf("\n");
    }
    return 0;
}
