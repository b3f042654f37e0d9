#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char t[] = ".........";

int linea(int a, int b, int c) { return t[a] != '.' && t[a] == t[b] && t[b] == t[c]; }
int gana() {
    return linea(0,1,2) || linea(3,4,5) || linea(6,7,8) || linea(0,3,6) ||
           linea(1,4,7) || linea(2,5,8) || linea(0,4,8) || linea(2,4,6);
}
void pintar() { for (int i = 0; i < 9; i += 3) printf("%c %c %c\n", t[i], t[i+1], t[i+2]); }

int main() {
    int n;
    srand(time(NULL));
    while (1) {
        printf("Tu jugada: ");
        if (scanf("%d", &n) != 1) return 0;
        if (n < 1 || n > 9 || t[n-1] != '.') { puts("No se puede."); continue; }
        t[n-1] = 'X';
        if (!strchr(t, '.')) { pintar(); puts("Empate"); return 0; }
        if (gana()) { pintar(); puts("Has ganado"); return 1; }
        do n = rand() % 9; while (t[n] != '.');
        t[n] = 'O';
        pintar();
        if (gana()) { puts("Has perdido"); return 2; }
    }
}
