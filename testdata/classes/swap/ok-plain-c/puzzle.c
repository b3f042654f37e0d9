#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void show(const int *p)
{
    int i;
    puts("+-----+-----+-----+-----+-----+-----+");
    for (i = 0; i < 36; i++) {
        printf("|%5d", p[i]);
        if (i % 6 == 5)
            puts("|\n+-----+-----+-----+-----+-----+-----+");
    }
}

static int sorted(const int *p, int n)
{
    return n < 2 || (p[0] <= p[1] && sorted(p + 1, n - 1));
}

int main(void)
{
    int *p = malloc(36 * sizeof(int));
    int i, r[2], c[2], new;

    srand(time(NULL));
    for (i = 0; i < 36; i++)
        p[i] = rand() % 10000;
    show(p);
    while (!sorted(p, 36)) {
        int ok = 1;
        for (i = 0; i < 2; i++) {
            printf("Location %d as row,col (0-5): ", i + 1);
            if (scanf("%d,%d", &r[i], &c[i]) != 2) {
                puts("I cannot read that. Bye.");
                free(p);
                return 0;
            }
            if (r[i] < 0 || r[i] > 5 || c[i] < 0 || c[i] > 5)
                ok = 0;
        }
        if (!ok || abs(r[0] - r[1]) + abs(c[0] - c[1]) != 1) {
            puts("Error! Pick two neighbours on the board.");
            continue;
        }
        new = p[r[1] * 6 + c[1]];
        p[r[1] * 6 + c[1]] = p[r[0] * 6 + c[0]];
        p[r[0] * 6 + c[0]] = new;
        show(p);
    }
    puts("Finished, well played.");
    free(p);
    return 0;
}
