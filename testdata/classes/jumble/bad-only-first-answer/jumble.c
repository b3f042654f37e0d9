#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define TRUE 1
#define FALSE 0

int valid(char **dict, int n, char *s) {
    int l = 0, r = n - 1, m, c;
    while (l <= r) {
        m = l + (r - l) / 2;
        c = strcmp(dict[m], s);
        if (c == 0) return TRUE;
        if (c < 0) l = m + 1; else r = m - 1;
    }
    return FALSE;
}

/* leaves the solution in s */
int solve(char **dict, int n, char *s, int start) {
    int i;
    char hold;
    if (s[start] == '\0') return valid(dict, n, s);
    for (i = start; s[i] != '\0'; i++) {
        hold = s[start]; s[start] = s[i]; s[i] = hold;
        if (solve(dict, n, s, start + 1)) return TRUE;
        hold = s[start]; s[start] = s[i]; s[i] = hold;
    }
    return FALSE;
}

int main(void) {
    FILE *fp = fopen("dictionary.txt", "r");
    char **dict, before[20], after[20], message[100], more;
    int n, i;
    fscanf(fp, "%d", &n);
    dict = (char **) malloc(n * sizeof(char *));
    for (i = 0; i < n; i++) {
        dict[i] = (char *) malloc(20);
        fscanf(fp, "%s", dict[i]);
    }
    fclose(fp);
    fp = fopen("jumbleout.txt", "w");
    while (TRUE) {
        printf("Would you like to enter a jumbled word?\n");
        scanf(" %c", &more);
        if (more == 'N' || more == 'n') break;
        printf("What word would you like scored?\n");
        scanf("%s", before);
        strcpy(after, before);
        if (solve(dict, n, after, 0))
            sprintf(message, "A permutation of %s that is a valid word is %s.", before, after);
        else
            sprintf(message, "Sorry, no permutations of %s form a word.", before);
        printf("%s\n\n", message);
        fprintf(fp, "%s\n", message);
    }
    fclose(fp);
    return 0;
}
