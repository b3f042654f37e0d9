#include <stdio.h>

int main(void)
{
    float saldo = 0, cantidad;
    int opcion;
    puts("1 ingresar\n2 retirar\n3 consultar\n0 salir");
    while (printf("Opción> "), scanf("%d", &opcion) == 1 && opcion != 0) {
        if (opcion == 1 || opcion == 2) {
            printf("Cantidad> ");
            scanf("%f", &cantidad);
        }
        if (opcion == 1)
            saldo += cantidad;
        if (opcion == 2 && cantidad > saldo)
            puts("Saldo insuficiente.");
        else if (opcion == 2)
            saldo -= cantidad;
        if (opcion == 3)
            printf("Tiene %.2f euros\n", saldo);
    }
}
