#include <stdio.h>

#define OK 1
#define BLOCKED 0

int randMove(char sq[10][10], int at[2], char ch)
{
    int n, d;

    d = rand() % 4;
    for (n = 0; n < 4; ++n, d = (d + 1) % 4)
        if (d == 0 && empty(sq, at[0], at[1] - 1))
            sq[at[0]][--at[1]] = ch, n = 99;
        else if (d == 1 && empty(sq, at[0] - 1, at[1]))
            sq[--at[0]][at[1]] = ch, n = 99;
        else if (d == 2 && empty(sq, at[0], at[1] + 1))
            sq[at[0]][++at[1]] = ch, n = 99;
        else if (d == 3 && empty(sq, at[0] + 1, at[1]))
            sq[++at[0]][at[1]] = ch, n = 99;
    return n > 4 ? OK : BLOCKED;
}

main()
{
    char sq[10][10];
    int at[2], i, j, seed;

    printf("seed? ");
    scanf("%d", &seed);
    srand(seed);
    for (i = 0; i < 10; ++i)
        for (j = 0; j < 10; ++j)
            sq[i][j] = '.';
    sq[at[0] = 0][at[1] = 0] = 'A';
    for (i = 'B'; i <= 'Z' && randMove(sq, at, i) == OK; ++i)
        ;
    for (i = 0; i < 10; ++i)
        printf("%.10s\n", sq[i]);
    exit(0);
}

int empty(char sq[10][10], int i, int j)
{
    return i >= 0 && i < 10 && j >= 0 && j < 10 && sq[i][j] == '.';
}
