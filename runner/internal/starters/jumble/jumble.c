/* Finds the words that jumbled letters spell. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH 20

char **words;
int count;
FILE *answers;

int search(const char *word)
{
    int low = 0, high = count - 1;

    while (low <= high) {
        int middle = (low + high) / 2, order = strcmp(word, words[middle]);
        if (order == 0)
            return 1;
        if (order < 0)
            high = middle - 1;
        else
            low = middle + 1;
    }
    return 0;
}

void say(const char *format, const char *puzzle, const char *word)
{
    printf(format, puzzle, word);
    fprintf(answers, format, puzzle, word);
}

/* Returns how many orders of letters[from...] make a word. */
int permute(const char *puzzle, char *letters, int from)
{
    int found = 0, i;

    if (letters[from] == '\0' && search(letters)) {
        say("A permutation of %s that is a valid word is %s.\n", puzzle, letters);
        return 1;
    }
    for (i = from; letters[i] != '\0'; i++) {
        char letter = letters[i];
        if (memchr(letters + from, letter, i - from))
            continue;
        letters[i] = letters[from];
        letters[from] = letter;
        found += permute(puzzle, letters, from + 1);
        letters[from] = letters[i];
        letters[i] = letter;
    }
    return found;
}

int main(void)
{
    char reply[LENGTH], puzzle[LENGTH], letters[LENGTH];
    FILE *dictionary = fopen("dictionary.txt", "r");
    int i;

    answers = fopen("jumbleout.txt", "w");
    if (!dictionary || !answers || fscanf(dictionary, "%d", &count) != 1)
        return 1;
    words = malloc(count * sizeof *words);
    for (i = 0; i < count; i++) {
        words[i] = malloc(LENGTH);
        fscanf(dictionary, "%19s", words[i]);
    }
    printf("Welcome to the Jumble Puzzle Solver!\n");
    for (;;) {
        printf("\nWould you like to enter a jumbled word?\n");
        if (scanf("%19s", reply) != 1 || (reply[0] != 'Y' && reply[0] != 'y'))
            break;
        printf("What word would you like scored?\n");
        if (scanf("%19s", puzzle) != 1)
            break;
        if (permute(puzzle, strcpy(letters, puzzle), 0) == 0)
            say("Sorry, no permutations of %s form a word.\n", puzzle, "");
    }
    for (i = 0; i < count; i++)
        free(words[i]);
    free(words);
    fclose(dictionary);
    fclose(answers);
    return 0;
}
