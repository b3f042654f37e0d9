#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int available(char w[10][10], int i, int j)
{
    return (i >= 0 && i <= 9 && j >= 0 && j <= 9 && w[i][j] == '.');
}

int look(char w[10][10], int i, int j)
{
    if (available(w, i-1, j) || available(w, i+1, j) || available(w, i, j-1) || available(w, i, j+1))
        return OK;
    return BLOCKED;
}

int randMove(char w[10][10], int ij[2], char next)
{
    int i, j;
    do
    {
        int coin = rand() % 4;
        i = coin == 0 ? ij[0] - 1 : coin == 3 ? ij[0] + 1 : ij[0];
        j = coin == 1 ? ij[1] - 1 : coin == 2 ? ij[1] + 1 : ij[1];
    }
    while (!available(w, i, j));
    w[i][j] = next;
    ij[0] = i;
    ij[1] = j;
    return OK;
}

int main()
{
    char w[10][10], next;
    int ij[2] = {0, 0}, i, j, seed;
    printf("Enter any number as a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (i = 0; i <= 9; i++)
        for (j = 0; j <= 9; j++)
            w[i][j] = '.';
    w[0][0] = 'A';
    for (next = 'B'; next <= 'Z' && look(w, ij[0], ij[1]) != BLOCKED; next++)
        randMove(w, ij, next);
    for (i = 0; i <= 9; i++)
    {
        for (j = 0; j <= 9; j++)
            printf("%c ", w[i][j]);
        printf("\n");
    }
    return 0;
}
