#include <stdio.h>

int main(void) {
    int anio;
    printf("Escribe un año: ");
    scanf("%d", &anio);
    if ((anio % 4 == 0 && anio % 100 != 0) || anio % 400 == 0)
        printf("bisiesto\n");
    else
        printf("normal\n");
    return 0;
}
