#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char t[3][3] = {{'1','2','3'},{'4','5','6'},{'7','8','9'}};

void mostrar() {
    for (int f = 0; f < 3; f++) {
        printf(" %c | %c | %c \n", t[f][0], t[f][1], t[f][2]);
        if (f < 2) printf("---+---+---\n");
    }
}

int gana() {
    for (int i = 0; i < 3; i++) {
        if (t[i][0] == t[i][1] && t[i][1] == t[i][2]) return 1;
        if (t[0][i] == t[1][i] && t[1][i] == t[2][i]) return 1;
    }
    return (t[0][0] == t[1][1] && t[1][1] == t[2][2]) || (t[0][2] == t[1][1] && t[1][1] == t[2][0]);
}

int main() {
    int n, f, c;
    srand(time(NULL));
    puts("Tres en raya");
    mostrar();
    for (int turno = 0; turno < 9; turno++) {
        if (turno % 2 == 0) {
            while (1) {
                printf("Elige casilla: ");
                if (scanf("%d", &n) != 1) return 0;
                if (n >= 1 && n <= 9 && t[(n-1)/3][(n-1)%3] <= '9') break;
                puts("Casilla no válida.");
            }
            t[(n-1)/3][(n-1)%3] = 'X';
        } else {
            do { f = rand() % 3; c = rand() % 3; } while (t[f][c] > '9');
            t[f][c] = 'O';
            printf("Yo juego en la %d:\n", f * 3 + c + 1);
        }
        mostrar();
        if (gana()) { puts(turno % 2 ? "¡Gano yo!" : "¡Ganas tú!"); return turno % 2 + 1; }
    }
    puts("Empate.");
    return 0;
}
