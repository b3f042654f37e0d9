#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int byLetter(const void *a, const void *b) { return *(char *)a - *(char *)b; }

/* stands in for the recursive permute(): next order in the alphabet */
int permute(char *s, int n) {
    int i = n - 2, j = n - 1;
    while (i >= 0 && s[i] >= s[i + 1]) i--;
    if (i < 0) return 0;
    while (s[j] <= s[i]) j--;
    char t = s[i]; s[i] = s[j]; s[j] = t;
    qsort(s + i + 1, n - i - 1, 1, byLetter);
    return 1;
}

int binarySearch(char **d, int n, char *s) {
    int lo = 0, hi = n - 1;
    while (lo <= hi) {
        int mid = (lo + hi) / 2, c = strcmp(s, d[mid]);
        if (c == 0) return 1;
        if (c < 0) hi = mid - 1; else lo = mid + 1;
    }
    return 0;
}

int main() {
    FILE *in = fopen("dictionary.txt", "r"), *out = fopen("jumbleout.txt", "w");
    int n;
    fscanf(in, "%d", &n);
    char **d = malloc(n * sizeof(char *));
    for (int i = 0; i < n; i++) {
        d[i] = malloc(20);
        fscanf(in, "%s", d[i]);
    }
    while (1) {
        char a, word[20], s[20];
        int none = 1;
        printf("Would you like to enter a jumbled word?\n");
        if (scanf(" %c", &a) != 1 || a == 'n' || a == 'N') break;
        printf("What word would you like scored?\n");
        scanf("%s", word);
        strcpy(s, word);
        qsort(s, strlen(s), 1, byLetter);
        do {
            if (binarySearch(d, n, s)) {
                none = 0;
                printf("A permutation of %s that is a valid word is %s.\n", word, s);
                fprintf(out, "A permutation of %s that is a valid word is %s.\n", word, s);
            }
        } while (permute(s, strlen(s)));
        if (none) {
            printf("Sorry, no permutations of %s form a word.\n", word);
            fprintf(out, "Sorry, no permutations of %s form a word.\n", word);
        }
    }
    fclose(out);
    return 0;
}
