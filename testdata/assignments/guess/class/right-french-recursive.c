#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

void jouer(int secret, int bas, int haut, int essai)
{
    int n;
    printf("Votre proposition ? ");
    fflush(stdout);
    if (scanf("%d", &n) != 1) return;
    if (n < 1 || n > 100) {
        printf("%d est hors limites.\n", n);
        jouer(secret, bas, haut, essai);
    } else if (n == secret) {
        printf("Gagné au %d%s essai !\n", essai, essai == 1 ? "er" : "e");
    } else if (essai == 10) {
        printf("Perdu ! C'était %d.\n", secret);
    } else {
        if (n < bas || n > haut) printf("Déjà exclu ! ");
        else if (n < secret) bas = n + 1;
        else haut = n - 1;
        printf("%d <= secret <= %d\n", bas, haut);
        jouer(secret, bas, haut, essai + 1);
    }
}

int main(void)
{
    struct timeval t;
    gettimeofday(&t, NULL);
    srandom(t.tv_sec + t.tv_usec);
    puts("Le nombre mystère");
    jouer(random() % 100 + 1, 1, 100, 1);
    return 0;
}
