#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int menor = 1, maior = 100, vezes = 0, p;
    srand(time(NULL));
    int alvo = rand() % 100 + 1;
    puts("Adivinhe o número entre 1 e 100");
    for (;;) {
        printf("Palpite: ");
        if (scanf("%d", &p) != 1) return 0;
        if (p < 1 || p > 100) { puts("Inválido"); continue; }
        vezes++;
        if (p == alvo || vezes == 10) break;
        if (p < alvo && p >= menor) menor = p + 1;
        if (p > alvo && p < maior) maior = p - 1;
        printf("Errou! Vai de %d até %d\n", menor, maior);
    }
    if (p == alvo) printf("Acertou em %d palpites\n", vezes);
    else printf("Acabou! Era %d\n", alvo);
    return 0;
}
