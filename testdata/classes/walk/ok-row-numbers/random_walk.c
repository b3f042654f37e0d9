#include <stdio.h>
#include <stdlib.h>

#define LEN 10
#define OK 'y'
#define BLOCKED 'n'

char randMove(char table[LEN][LEN], int current[2], char alpha)
{
    int r = current[0], c = current[1];
    char ways[4];
    int total = 0;

    if (c + 1 < LEN && table[r][c + 1] == '.') ways[total++] = 'e';
    if (c - 1 >= 0 && table[r][c - 1] == '.') ways[total++] = 'w';
    if (r + 1 < LEN && table[r + 1][c] == '.') ways[total++] = 's';
    if (r - 1 >= 0 && table[r - 1][c] == '.') ways[total++] = 'n';
    if (total < 1) return BLOCKED;

    switch (ways[rand() % total])
    {
        case 'e': current[1] += 1; break;
        case 'w': current[1] -= 1; break;
        case 's': current[0] += 1; break;
        default:  current[0] -= 1;
    }
    table[current[0]][current[1]] = alpha;
    return OK;
}

int main()
{
    char table[LEN][LEN];
    char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    int current[2] = {0, LEN - 1};
    int r, c, k, seed;

    printf("Input a seed (integer): ");
    scanf("%d", &seed);
    srand(seed);
    for (r = 0; r < LEN; r++)
        for (c = 0; c < LEN; c++)
            table[r][c] = '.';
    table[0][LEN - 1] = alphabet[0];
    for (k = 1; alphabet[k] != '\0'; k++)
        if (randMove(table, current, alphabet[k]) == BLOCKED) break;

    printf("   ");
    for (c = 1; c <= LEN; c++) printf("%3d", c);
    for (r = 0; r < LEN; r++)
    {
        printf("\n%2d|", r + 1);
        for (c = 0; c < LEN; c++) printf("%3c", table[r][c]);
    }
    printf("\n");
    return 0;
}
