#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK 1
#define BLOCKED 0

int randMove(char area[10][10], int here[2], char mark)
{
    int shift[8] = {0, 1, 1, 0, 0, -1, -1, 0};
    int k = 2 * (rand() % 4);

    for (int count = 0; count < 4; count++, k = (k + 2) % 8)
    {
        int r = here[0] + shift[k];
        int c = here[1] + shift[k + 1];
        if (r >= 0 && r < 10 && c >= 0 && c < 10 && area[r][c] == '.')
        {
            area[r][c] = mark;
            here[0] = r;
            here[1] = c;
            return OK;
        }
    }
    return BLOCKED;
}

int main()
{
    char area[10][10], mark = 'B';
    int here[2] = {0, 0}, seed;

    printf("Enter the seed: ");
    scanf("%d", &seed);
    srand(seed);
    memset(area, '.', sizeof(area));
    area[0][0] = 'A';
    while (mark <= 'Z' && randMove(area, here, mark) == OK)
        mark++;
    printf("The walk ended at %c, in row %d and column %d.\n", mark - 1, here[0], here[1]);
    return 0;
}
