#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char b[] = ".........";
int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};

int wins(char p) {
    for (int i = 0; i < 8; i++)
        if (b[lines[i][0]] == p && b[lines[i][1]] == p && b[lines[i][2]] == p) return 1;
    return 0;
}

int main(void) {
    int m, moves = 0;
    srand(time(NULL));
    printf("You are X, I am O.\n");
    while (!wins('X') && !wins('O') && moves < 9) {
        printf("Your move (1-9): ");
        if (scanf("%d", &m) != 1) return 0;
        if (m < 1 || m > 9 || b[m - 1] != '.') { printf("You can't go there.\n"); continue; }
        b[m - 1] = 'X';
        moves++;
        if (!wins('X') && moves < 9) {
            do m = rand() % 9; while (b[m] != '.');
            b[m] = 'O';
            moves++;
        }
        for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n", b[i], b[i + 1], b[i + 2]);
    }
    if (wins('X')) { puts("X wins!"); return 1; }
    if (wins('O')) { puts("O wins!"); return 2; }
    puts("A draw.");
    return 0;
}
