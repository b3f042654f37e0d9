#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char v[] = "..........";

int fila(int a, int b, int c) { return v[a] != '.' && v[a] == v[b] && v[a] == v[c]; }
int ganhou() {
    for (int i = 1; i <= 3; i++) if (fila(3*i-2, 3*i-1, 3*i) || fila(i, i+3, i+6)) return 1;
    return fila(1, 5, 9) || fila(3, 5, 7);
}

int main() {
    int j, fim = 0;
    srand(time(NULL));
    puts("Jogo da velha");
    while (!fim && strchr(v + 1, '.')) {
        printf("Sua vez: ");
        if (scanf("%d", &j) != 1) return 0;
        if (j < 0 || j > 9 || v[j] != '.') { puts("Jogada inválida"); continue; }
        v[j] = 'X';
        if (ganhou()) fim = 1;
        else if (strchr(v + 1, '.')) {
            do j = 1 + rand() % 9; while (v[j] != '.');
            v[j] = 'O';
            if (ganhou()) fim = 2;
        }
        for (int i = 1; i <= 7; i += 3) printf("  %c  %c  %c\n", v[i], v[i+1], v[i+2]);
    }
    puts(fim == 1 ? "Você venceu" : fim == 2 ? "Eu venci" : "Deu velha");
    return fim;
}
