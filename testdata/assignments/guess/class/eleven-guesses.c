#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int alt = 1, ust = 100, sayac = 0, t;
    srand(time(NULL));
    int gizli = rand() % 100 + 1;
    printf("Sayı tahmin oyunu\n");
    while (sayac <= 10) {
        if (sayac > 0) printf("Aralık: %d / %d\n", alt, ust);
        printf("Sayı giriniz: ");
        if (scanf("%d", &t) != 1) return 0;
        if (t < 1 || t > 100) { printf("Hatalı giriş\n"); continue; }
        sayac++;
        if (t == gizli) { printf("%d tahminde buldunuz\n", sayac); return 0; }
        if (t < gizli && t >= alt) alt = t + 1;
        if (t > gizli && t <= ust) ust = t - 1;
    }
    printf("Kaybettiniz, cevap %d\n", gizli);
    return 0;
}
