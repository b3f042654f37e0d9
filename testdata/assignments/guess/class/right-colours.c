#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define RED "\033[1;31m"
#define GREEN "\033[32m"
#define OFF "\033[0m"

struct game { int secret, low, high, used; };

int main(void) {
    srand(time(NULL));
    struct game g = { rand() % 10 * 10, 1, 100, 0 };
    g.secret += rand() % 10 + 1;
    int n;
    printf("+------------------+\n| GUESS-O-MAT 3000 |\n+------------------+\n--> ");
    while (scanf("%d", &n) == 1) {
        if (n < 1 || n > 100) { printf(RED "Out of range" OFF "\n--> "); continue; }
        g.used++;
        if (n == g.secret) { printf(GREEN "Solved in %d" OFF "\n", g.used); return 0; }
        if (g.used == 10) break;
        if (n < g.secret && n >= g.low) g.low = n + 1;
        if (n > g.secret && n <= g.high) g.high = n - 1;
        printf(RED "Nope" OFF " (%d - %d)\nLives: ", g.low, g.high);
        for (int i = g.used; i < 10; i++) putchar('*');
        printf("\n--> ");
    }
    printf(RED "GAME OVER" OFF " secret=%d\n", g.secret);
    return 0;
}
