#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int t[9];

int kazanan() {
    for (int i = 0; i < 3; i++) {
        if (t[3*i] && t[3*i] == t[3*i+1] && t[3*i] == t[3*i+2]) return t[3*i];
        if (t[i] && t[i] == t[i+3] && t[i] == t[i+6]) return t[i];
    }
    if ((t[0] == t[4] && t[4] == t[8]) || (t[2] == t[4] && t[4] == t[6])) return t[4];
    return 0;
}

int main() {
    int sira[9] = {0,1,2,3,4,5,6,7,8}, h, tur = 0;
    srand(time(NULL));
    for (int i = 8; i > 0; i--) { // kareleri karıştır
        int j = rand() % (i + 1), g = sira[i];
        sira[i] = sira[j];
        sira[j] = g;
    }
    printf("XOX oyunu\n1 2 3\n4 5 6\n7 8 9\n");
    while (tur < 5 && !kazanan()) {
        printf("Hamleniz: ");
        if (scanf("%d", &h) != 1) return 0;
        if (h < 1 || h > 9 || t[h-1]) { printf("Geçersiz hamle!\n"); continue; }
        t[h-1] = 1;
        tur++;
        for (int i = 0; i < 9 && !kazanan(); i++)
            if (!t[sira[i]]) { t[sira[i]] = 2; break; }
        printf("\n");
        for (int i = 0; i < 9; i++) printf("%c%c", ".XO"[t[i]], i % 3 == 2 ? '\n' : ' ');
    }
    char *mesaj[] = {"Berabere", "Kazandınız", "Bilgisayar kazandı"};
    puts(mesaj[kazanan()]);
    return kazanan();
}
