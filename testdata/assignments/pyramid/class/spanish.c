#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char linea[80];
    int altura;
    for (;;) {
        puts("Introduce la altura");
        if (!fgets(linea, sizeof linea, stdin))
            return 0;
        altura = atoi(linea);
        if (altura >= 1 && altura <= 8)
            break;
        puts("Altura no válida");
    }
    for (int i = 1; i <= altura; i++)
        printf("%*.*s\n", altura, i, "########");
}
