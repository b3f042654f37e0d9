#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int pobeda(int m) {
    int w[] = {7, 56, 448, 73, 146, 292, 273, 84};
    for (int i = 0; i < 8; i++) if ((m & w[i]) == w[i]) return 1;
    return 0;
}

int main(void) {
    int x = 0, o = 0, k, svobodno = 9;
    srand(time(NULL));
    printf("Крестики-нолики. Ваш ход: ");
    while (scanf("%d", &k) == 1) {
        if (k < 1 || k > 9 || ((x | o) >> (k - 1) & 1)) { printf("Нельзя. Ваш ход: "); continue; }
        x |= 1 << (k - 1);
        if (--svobodno > 0 && !pobeda(x)) {
            int r = (int) (rand() / (RAND_MAX + 1.0) * svobodno--);
            for (int i = 0; i < 9; i++)
                if (!((x | o) >> i & 1) && r-- == 0) o |= 1 << i;
        }
        for (int i = 0; i < 9; i++) {
            printf("|%c", x >> i & 1 ? 'X' : o >> i & 1 ? 'O' : '1' + i);
            if (i % 3 == 2) printf("|\n");
        }
        if (pobeda(x)) { puts("Вы победили!"); return 1; }
        if (pobeda(o)) { puts("Победил компьютер."); return 2; }
        if (!svobodno) { puts("Ничья."); return 0; }
        printf("Ваш ход: ");
    }
    return 0;
}
