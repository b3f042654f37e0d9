#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

void fence(void)
{
    for (int i = 0; i < 12; i++)
        printf("+ ");
    printf("\n");
}

int randMove(char yard[10][10], int *spot, char name)
{
    int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
    int first = rand() % 4;
    for (int i = first; i < first + 4; i++)
    {
        int r = spot[0] + dr[i % 4];
        int c = spot[1] + dc[i % 4];
        if (r > -1 && r < 10 && c > -1 && c < 10)
        {
            if (yard[r][c] == '.')
            {
                yard[r][c] = name;
                spot[0] = r;
                spot[1] = c;
                return OK;
            }
        }
    }
    return BLOCKED;
}

int main(void)
{
    char yard[10][10];
    int spot[2] = {9, 9}, seed;
    printf("Seed please: ");
    scanf("%d", &seed);
    srand(seed);
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++)
            yard[r][c] = '.';
    yard[9][9] = 'A';
    for (int i = 0; i < 25; i++)
        if (!randMove(yard, spot, 'B' + i))
            break;
    fence();
    for (int r = 0; r < 10; r++)
    {
        printf("+ ");
        for (int c = 0; c < 10; c++)
            printf("%c ", yard[r][c]);
        printf("+\n");
    }
    fence();
    return 0;
}
