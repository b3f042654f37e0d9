#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char g[] = ".........";

int tris(int a, int d) { return g[a] != '.' && g[a] == g[a+d] && g[a] == g[a+2*d]; }
int vince() { return tris(0,1) || tris(3,1) || tris(6,1) || tris(0,3) || tris(1,3) || tris(2,3) || tris(0,4) || tris(2,2); }
void stampa() {
    for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n-----------\n", g[i], g[i+1], g[i+2]);
    printf("\n");
}

int main() {
    int m, giri = 0;
    srand(time(NULL));
    while (1) {
        stampa();
        printf("La tua mossa: ");
        if (scanf("%d", &m) != 1) return 0;
        if (m < 1 || m > 9 || g[m-1] != '.') { puts("Mossa non valida"); continue; }
        g[m-1] = 'X';
        stampa();
        if (vince()) { puts("Hai vinto!"); return 1; }
        if (++giri == 5) { puts("Pareggio"); return 0; }
        do m = rand() % 9; while (g[m] != '.');
        g[m] = 'O';
        if (vince()) { puts("Ho vinto io!"); return 2; }
    }
}
