#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct dict { int n; char **w; };

int member(struct dict *d, char *s, int i, int j)
{
    if (j < i) return 0;
    int k = (i + j) / 2;
    if (strcmp(s, d->w[k]) == 0) return 1;
    if (strcmp(s, d->w[k]) < 0) return member(d, s, i, k - 1);
    return member(d, s, k + 1, j);
}

void generate(struct dict *d, char *base, char *s, int k, FILE *f)
{
    if (!s[k] && member(d, s, 0, d->n - 1)) {
        printf("A permutation of %s that is a valid word is %s.\n", base, s);
        fprintf(f, "A permutation of %s that is a valid word is %s.\n", base, s);
    }
    for (int i = k; s[i]; i++) {
        char t[20];
        strcpy(t, s);
        t[k] = s[i];
        t[i] = s[k];
        generate(d, base, t, k + 1, f);
    }
}

int main(void)
{
    struct dict d;
    char s[20], c;
    FILE *f = fopen("dictionary.txt", "r");
    fscanf(f, "%d", &d.n);
    d.w = malloc(d.n * sizeof(char *));
    for (int i = 0; i < d.n; i++) {
        d.w[i] = malloc(20);
        fscanf(f, "%s", d.w[i]);
    }
    f = freopen("jumbleout.txt", "w", f);
    printf("Welcome to the Jumble Puzzle Solver!\n\nWould you like to enter a jumbled word?\n");
    for (scanf(" %c", &c); c == 'Y' || c == 'y'; scanf(" %c", &c)) {
        printf("What word would you like scored?\n");
        scanf("%s", s);
        generate(&d, s, s, 0, f);
        printf("\nWould you like to enter a jumbled word?\n");
    }
    fclose(f);
    return 0;
}
