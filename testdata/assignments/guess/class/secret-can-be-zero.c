#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int da = 1, a = 100, volte = 0, n;
    srand(time(NULL));
    int segreto = rand() % 101;
    printf("Indovina il numero da 1 a 100!\n");
    while (volte < 10) {
        if (volte > 0) printf("Si trova tra %d e %d.\n", da, a);
        printf("Numero: ");
        if (scanf("%d", &n) != 1) return 0;
        if (n < 1 || n > 100) { printf("Non valido.\n"); continue; }
        volte++;
        if (n == segreto) { printf("Bravo! Tentativi: %d\n", volte); return 0; }
        if (n < segreto && n >= da) da = n + 1;
        if (n > segreto && n <= a) a = n - 1;
    }
    printf("Hai perso, era %d.\n", segreto);
    return 0;
}
