#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char box[10][10], int w[2], char z)
{
    int a = w[0], b = w[1];
    if ((a == 0 || box[a-1][b]) && (a == 9 || box[a+1][b]) &&
        (b == 0 || box[a][b-1]) && (b == 9 || box[a][b+1]))
        return BLOCKED;
    while (box[a][b] != 0 || (a == w[0] && b == w[1]))
    {
        int t = rand() % 4;
        a = w[0];
        b = w[1];
        if (t == 0 && b < 9) b++;
        if (t == 1 && a > 0) a--;
        if (t == 2 && b > 0) b--;
        if (t == 3 && a < 9) a++;
    }
    box[a][b] = z;
    w[0] = a;
    w[1] = b;
    return OK;
}

int main()
{
    char box[10][10] = {'A'};
    int w[2] = {0, 0};
    int a, b, seed;
    char z;
    printf("Enter the seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (z = 'B'; z <= 'Z'; z++)
        if (randMove(box, w, z) == BLOCKED)
            break;
    for (a = 0; a < 10; a++)
    {
        for (b = 0; b < 10; b++)
            printf("%c ", box[a][b]);
        printf("\n");
    }
    return 0;
}
