#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int l = 1, r = 100, k = 0, x;
    srand(time(0));
    int z = rand() % 100 + 1;
    printf("Я загадал число.\n");
    do {
        if (k) printf("Число от %d до %d\n", l, r);
        printf("Ваш ход: ");
        if (scanf("%d", &x) != 1) return 0;
        if (x < 1 || x > 100) { printf("Так нельзя\n"); continue; }
        k++;
        if (x < z && x >= l) l = x + 1;
        if (x > z && x <= r) r = x - 1;
    } while (x != z && k < 10);
    if (k < 10) printf("Победа, попыток: %d\n", k);
    else printf("Вы проиграли, это %d\n", z);
    return 0;
}
