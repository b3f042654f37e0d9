#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pedir(void)
{
    int n;
    do {
        printf("¿Cuál es tu número? ");
        if (scanf("%d", &n) != 1) exit(0);
        if (n < 1 || n > 100) puts("¡Eso no vale!");
    } while (n < 1 || n > 100);
    return n;
}

int main()
{
    srand((unsigned) time(0));
    int secreto = 1 + (int) (100.0 * rand() / (RAND_MAX + 1.0));
    int menor = 1, mayor = 100;
    puts("*** Práctica 3: adivina el número ***");
    for (int i = 1; i <= 10; i++) {
        int n = pedir();
        if (n == secreto) {
            printf("¡Acertaste en %d intento(s)!\n", i);
            return 0;
        }
        if (n >= menor && n <= mayor) {
            if (n < secreto) menor = n + 1;
            else mayor = n - 1;
        }
        if (i < 10) printf("Fallaste. Está en [%d,%d]\n", menor, mayor);
    }
    printf("Perdiste, era el %d.\n", secreto);
    return 0;
}
