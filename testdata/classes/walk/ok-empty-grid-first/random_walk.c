#include <stdio.h>
#include <stdlib.h>
#define BLOCKED 0
#define OK 1

void display(char g[10][10]) {
    for (int i = 0; i < 10; i++) {
        for (int j = 0; j < 10; j++) printf("%c ", g[i][j]);
        printf("\n");
    }
}

int taken(char g[10][10], int i, int j) {
    if (i == -1 || i == 10 || j == -1 || j == 10) return 1;
    return g[i][j] != '.';
}

int randMove(char g[10][10], int me[2], char l) {
    int i = me[0], j = me[1];
    if (taken(g, i-1, j) + taken(g, i+1, j) + taken(g, i, j-1) + taken(g, i, j+1) == 4)
        return BLOCKED;
    int sign = rand() % 2 ? 1 : -1;
    if (rand() % 2) i += sign;
    else j += sign;
    if (taken(g, i, j))
        return randMove(g, me, l); // just try again
    me[0] = i;
    me[1] = j;
    g[i][j] = l;
    return OK;
}

int main() {
    char g[10][10];
    int me[2] = {5, 5}, seed;
    printf("Give me a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 10; j++) g[i][j] = '.';
    printf("Before:\n");
    display(g);
    g[5][5] = 'A';
    char l = 'B';
    while (l <= 'Z' && randMove(g, me, l) != BLOCKED) l++;
    printf("After:\n");
    display(g);
    return 0;
}
