#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char k[] = ".........";

int uc(int a, int d) { return k[a] != '.' && k[a] == k[a+d] && k[a] == k[a+d+d]; }
int bitti() { return uc(0,1) || uc(3,1) || uc(6,1) || uc(0,3) || uc(1,3) || uc(2,3) || uc(0,4) || uc(2,2); }

int main() {
    int h, sonuc = 0;
    srand(time(NULL));
    while (!sonuc && strchr(k, '.')) {
        printf("Kare seçin: ");
        if (scanf("%d", &h) != 1) return 0;
        if (h < 1 || h > 9) { puts("1 ile 9 arası olmalı"); continue; }
        if (k[h-1] != '.') puts("Bu kare dolu");
        else k[h-1] = 'X';
        if (bitti()) sonuc = 1;
        else if (strchr(k, '.')) {
            do h = rand() % 9; while (k[h] != '.');
            k[h] = 'O';
            if (bitti()) sonuc = 2;
        }
        for (int i = 0; i < 9; i += 3) printf("%c | %c | %c\n", k[i], k[i+1], k[i+2]);
    }
    puts(sonuc == 1 ? "Sen kazandın" : sonuc == 2 ? "Ben kazandım" : "Berabere");
    return sonuc;
}
