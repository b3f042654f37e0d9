#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int alt = 1, ust = 100, hak = 10, tahmin = 0;
    srand(time(NULL));
    rand(); // ilk sayıyı atla
    int sayi = 100 - rand() % 100;
    printf("1 ile 100 arasında bir sayı tuttum.\n");
    while (hak > 0 && tahmin != sayi) {
        if (hak == 10) printf("Tahminin: ");
        else printf("%d'den %d'e kadar bir tahmin gir: ", alt, ust);
        if (scanf("%d", &tahmin) != 1) return 0;
        if (tahmin <= 0 || tahmin >= 101) {
            printf("Geçersiz sayı!\n");
            continue;
        }
        hak--;
        if (tahmin < sayi && tahmin + 1 > alt) alt = tahmin + 1;
        if (tahmin > sayi && tahmin - 1 < ust) ust = tahmin - 1;
    }
    if (tahmin == sayi) printf("Tebrikler, %d. denemede bildin!\n", 10 - hak);
    else printf("Hakkın bitti. Sayı %d idi.\n", sayi);
    return 0;
}
