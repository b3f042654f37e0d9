#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int p[9];

int suma(int s) {
    for (int i = 0; i < 3; i++)
        if (p[3*i] + p[3*i+1] + p[3*i+2] == s || p[i] + p[i+3] + p[i+6] == s) return 1;
    return p[0] + p[4] + p[8] == s || p[2] + p[4] + p[6] == s;
}

void rysuj(const char *tytul) {
    printf("\n%s\n", tytul);
    for (int i = 0; i < 9; i++) printf("\t%c%s", "O.X"[p[i] + 1], i % 3 == 2 ? "\n" : "");
}

int main(void) {
    int r, runda = 1;
    srand(time(NULL));
    while (1) {
        printf("Runda %d, podaj pole: ", runda);
        if (scanf("%d", &r) != 1) return 0;
        if (r < 1 || r > 9 || p[r-1]) { rysuj("Zły ruch, bez zmian:"); continue; }
        p[r-1] = 1;
        rysuj("Po twoim ruchu:");
        if (suma(3)) { puts("Wygrywasz!"); return 1; }
        if (runda++ == 5) { puts("Remis."); return 0; }
        r = rand() % 9;
        while (p[r]) r = (r + 1) % 9;
        p[r] = -1;
        rysuj("Po ruchu komputera:");
        if (suma(-3)) { puts("Wygrywa komputer."); return 2; }
    }
}
