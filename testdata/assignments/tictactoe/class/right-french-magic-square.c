#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

char g[] = "123456789";
int magique[] = {2, 7, 6, 9, 5, 1, 4, 3, 8};

void afficher(void)
{
    for (int i = 0; i < 9; i += 3)
        printf("     |     |\n  %c  |  %c  |  %c\n     |     |\n%s", g[i], g[i+1], g[i+2],
               i < 6 ? "-----|-----|-----\n" : "\n");
}

void poser(int n, char p)
{
    g[n] = p;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < i; j++)
            if (i != n && j != n && g[i] == p && g[j] == p && magique[i] + magique[j] + magique[n] == 15) {
                afficher();
                printf("Victoire de %c !\n", p);
                exit(p == 'X' ? 1 : 2);
            }
}

int main(void)
{
    struct timeval t;
    int n, coups = 0;
    gettimeofday(&t, NULL);
    srandom(t.tv_sec ^ t.tv_usec);
    afficher();
    while (printf("Quelle case ? "), scanf("%d", &n) == 1) {
        if (n < 1 || n > 9 || g[n-1] != '0' + n) { puts("Coup impossible."); continue; }
        poser(n - 1, 'X');
        if (++coups == 5) { afficher(); puts("Match nul."); break; }
        do n = random() % 9; while (g[n] != '1' + n);
        poser(n, 'O');
        afficher();
    }
    return 0;
}
