/* Jumble solver: tries every permutation against a sorted dictionary. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LEN 20

/* Returns 1 if word is in the dictionary, otherwise 0. */
int binarySearch(char **dictionary, int size, const char *word)
{
    int low = 0, high = size - 1;

    while (low <= high) {
        int mid = (low + high) / 2;
        int cmp = strcmp(word, dictionary[mid]);
        if (cmp == 0)
            return 1;
        if (cmp < 0)
            high = mid - 1;
        else
            low = mid + 1;
    }
    return 0;
}

void exchange(char *s, int i, int j)
{
    char temp = s[i];
    s[i] = s[j];
    s[j] = temp;
}

/* Permutes s from position k on. Returns the number of words found. */
int permute(char *s, int k, const char *original, char **dictionary, int size, FILE *out)
{
    int j, total = 0, length = strlen(s);

    if (k == length && binarySearch(dictionary, size, s)) {
        printf("A permutation of %s that is a valid word is %s.\n", original, s);
        fprintf(out, "A permutation of %s that is a valid word is %s.\n", original, s);
        return 1;
    }
    for (j = k; j < length; j++) {
        exchange(s, k, j);
        total += permute(s, k + 1, original, dictionary, size, out);
        exchange(s, k, j);
    }
    return total;
}

int main(void)
{
    FILE *in = fopen("dictionary.txt", "r");
    FILE *out = fopen("jumbleout.txt", "w");
    char **dictionary, letters[MAX_LEN], copy[MAX_LEN], answer;
    int size, i;

    if (in == NULL || out == NULL) {
        printf("Could not open a file.\n");
        return 1;
    }
    fscanf(in, "%d", &size);
    dictionary = malloc(size * sizeof(char *));
    for (i = 0; i < size; i++) {
        dictionary[i] = malloc(MAX_LEN);
        fscanf(in, "%19s", dictionary[i]);
    }
    fclose(in);

    printf("Welcome to the Jumble Puzzle Solver!\n");
    printf("\nWould you like to enter a jumbled word?\n");
    while (scanf(" %c", &answer) == 1 && (answer == 'y' || answer == 'Y')) {
        printf("What word would you like scored?\n");
        scanf("%19s", letters);
        strcpy(copy, letters);
        if (permute(copy, 0, letters, dictionary, size, out) == 0) {
            printf("Sorry, no permutations of %s form a word.\n", letters);
            fprintf(out, "Sorry, no permutations of %s form a word.\n", letters);
        }
        printf("\nWould you like to enter a jumbled word?\n");
    }

    for (i = 0; i < size; i++)
        free(dictionary[i]);
    free(dictionary);
    fclose(out);
    return 0;
}
