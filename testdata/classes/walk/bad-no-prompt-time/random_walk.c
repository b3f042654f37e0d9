#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 10
#define OK 1
#define BLOCKED 0

int randMove(char a[N][N], int p[2], char ch)
{
    int i = p[0], j = p[1];
    int dir = rand() % 4;

    for (int n = 0; n < 4; n++) {
        switch (dir++ % 4) {
            case 0: if (i + 1 < N && a[i + 1][j] == '.') p[0]++; break;
            case 1: if (j + 1 < N && a[i][j + 1] == '.') p[1]++; break;
            case 2: if (j - 1 >= 0 && a[i][j - 1] == '.') p[1]--; break;
            case 3: if (i - 1 >= 0 && a[i - 1][j] == '.') p[0]--; break;
        }
        if (p[0] != i || p[1] != j) {
            a[p[0]][p[1]] = ch;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void)
{
    char a[N][N], ch = 'A';
    int p[2] = {0};

    srand((unsigned) time(NULL));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            a[i][j] = '.';
    a[0][0] = ch++;
    while (ch <= 'Z' && randMove(a, p, ch++) == OK)
        ;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++)
            printf("%c ", a[i][j]);
        printf("\n");
    }
    return 0;
}
