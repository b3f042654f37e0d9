#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char f[] = ".........";

int sieg(char c)
{
    for (int i = 0; i < 3; i++)
        if ((f[3*i] == c && f[3*i+1] == c && f[3*i+2] == c) || (f[i] == c && f[i+3] == c && f[i+6] == c)) return 1;
    return f[4] == c && ((f[0] == c && f[8] == c) || (f[2] == c && f[6] == c));
}

int main(void)
{
    int z, runde = 0;
    srand(time(NULL));
    while (runde < 5) {
        printf("Feld wählen: ");
        if (scanf("%d", &z) != 1) return 0;
        if (z < 1 || z > 9 || f[z-1] != '.') { puts("Ungültiger Zug"); continue; }
        f[z-1] = 'X';
        if (++runde < 5) {
            do z = rand() % 9; while (f[z] != '.');
            f[z] = 'O';
        }
        for (int i = 0; i < 9; i += 3) printf("| %c %c %c |\n", f[i], f[i+1], f[i+2]);
        if (sieg('X')) { puts("Spieler gewinnt"); return 1; }
        if (sieg('O')) { puts("Computer gewinnt"); return 2; }
    }
    puts("Remis");
    return 0;
}
