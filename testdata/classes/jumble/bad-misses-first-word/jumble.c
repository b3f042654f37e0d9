#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **dic; int len; FILE *fout;

int search(char w[]) {
    int first = 1, last = len - 1;   // line 0 is the count
    while (first <= last) {
        int mid = (first + last) / 2;
        if (strcmp(dic[mid], w) == 0) return 1;
        if (strcmp(dic[mid], w) > 0) last = mid - 1;
        else first = mid + 1;
    }
    return 0;
}

void swap(char *a, char *b) { char c = *a; *a = *b; *b = c; }

void permute(char in[], char w[], int k, int *ok) {
    if (w[k] == '\0' && search(w)) {
        *ok = 1;
        printf("A permutation of %s that is a valid word is %s.\n", in, w);
        fprintf(fout, "A permutation of %s that is a valid word is %s.\n", in, w);
    }
    for (int i = k; w[i] != '\0'; i++) {
        swap(&w[k], &w[i]);
        permute(in, w, k + 1, ok);
        swap(&w[k], &w[i]);
    }
}

int main() {
    FILE *fin = fopen("dictionary.txt", "r");
    fout = fopen("jumbleout.txt", "w");
    fscanf(fin, "%d", &len);
    dic = malloc(len * sizeof(char *));
    for (int i = 0; i < len; i++) { dic[i] = malloc(20); fscanf(fin, "%s", dic[i]); }
    while (1) {
        char c, in[20], w[20];
        int ok = 0;
        printf("Would you like to enter a jumbled word?\n");
        scanf(" %c", &c);
        if (c == 'n' || c == 'N') return 0;
        printf("What word would you like scored?\n");
        scanf("%s", in);
        permute(in, strcpy(w, in), 0, &ok);
        if (!ok) {
            printf("Sorry, no permutations of %s form a word.\n", in);
            fprintf(fout, "Sorry, no permutations of %s form a word.\n", in);
        }
    }
}
