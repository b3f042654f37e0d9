#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int von = 1, bis = 100, tipp;
    srand(time(NULL));
    int geheim = 1 + rand() % 100;
    puts("Rate meine Zahl!");
    for (int i = 1; i <= 10; i++) {
        printf("Eingabe: ");
        if (scanf("%d", &tipp) != 1) return 0;
        if (tipp < 1 || tipp > 100) { puts("Nur 1 bis 100!"); continue; }
        if (tipp == geheim) { printf("Treffer nach %d Versuchen.\n", i); return 0; }
        if (tipp < geheim && tipp >= von) von = tipp + 1;
        if (tipp > geheim && tipp <= bis) bis = tipp - 1;
        if (i < 10) printf("Sie liegt zwischen %d und %d.\n", von, bis);
    }
    printf("Schade, es war %d.\n", geheim);
    return 0;
}
