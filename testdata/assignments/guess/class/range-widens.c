#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int min = 1, max = 100, intentos = 0, n;
    srand(time(NULL));
    int oculto = rand() % 100 + 1;
    while (1) {
        printf("Introduce un número: ");
        if (scanf("%d", &n) != 1) break;
        if (n < 1 || n > 100) { printf("Debe ser de 1 a 100\n"); continue; }
        intentos++;
        if (n == oculto) { printf("¡Bien! %d intentos\n", intentos); break; }
        if (intentos == 10) { printf("Era el %d\n", oculto); break; }
        if (n < oculto) min = n + 1;
        else max = n - 1;
        printf("Está entre %d y %d\n", min, max);
    }
    return 0;
}
