#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

/* get the character at a cell, or # outside the board */
char getch(char b[10][10], int r, int c)
{
    if (r < 0 || c < 0 || r >= 10 || c >= 10) return '#';
    return b[r][c];
}

/* small delay before showing the answer */
void Sleep(void)
{
    for (int i = 0; i < 10000; i++) { }
}

int randMove(char b[10][10], int p[2], char next)
{
    char near[4] = { getch(b, p[0] + 1, p[1]), getch(b, p[0] - 1, p[1]),
                     getch(b, p[0], p[1] + 1), getch(b, p[0], p[1] - 1) };
    int d = rand() % 4, looked = 0;
    while (near[d] != '.') {
        if (++looked == 4) return BLOCKED;
        d = (d + 1) % 4;
    }
    p[d / 2] += d % 2 == 0 ? 1 : -1;
    b[p[0]][p[1]] = next;
    return OK;
}

int main()
{
    char b[10][10], next = 'B';
    int p[2] = {0, 0}, s;
    printf("Enter your seed: ");
    scanf("%d", &s);
    srand(s);
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++) b[r][c] = '.';
    b[0][0] = 'A';
    while (next < '[' && randMove(b, p, next) == OK) next++;
    Sleep();
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) printf("%c ", getch(b, r, c));
        printf("\n");
    }
    return 0;
}
