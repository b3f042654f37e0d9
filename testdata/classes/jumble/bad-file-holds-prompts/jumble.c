#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRINT(...) do { printf(__VA_ARGS__); fprintf(copy, __VA_ARGS__); } while (0)

FILE *copy;
char **terms;
int termCount, solutions;

int isTerm(char *t) {
    int from = 0, upto = termCount;
    while (from < upto) {
        int at = (from + upto) / 2;
        if (strcmp(terms[at], t) == 0) return 1;
        if (strcmp(terms[at], t) > 0) upto = at;
        else from = at + 1;
    }
    return 0;
}

void explore(char *puzzle, char *t, int remaining) {
    if (remaining == 0 && isTerm(t)) {
        PRINT("A permutation of %s that is a valid word is %s.\n", puzzle, t);
        solutions += 1;
    }
    for (int i = 0; i < remaining; i += 1) {
        char last = t[remaining - 1];
        t[remaining - 1] = t[i];
        t[i] = last;
        explore(puzzle, t, remaining - 1);
        t[i] = t[remaining - 1];
        t[remaining - 1] = last;
    }
}

int main(void) {
    FILE *list = fopen("dictionary.txt", "r");
    char puzzle[20], t[20], pick;
    fscanf(list, "%d", &termCount);
    terms = malloc(sizeof(char *) * termCount);
    for (int i = 0; i < termCount; i += 1) {
        terms[i] = malloc(20);
        fscanf(list, "%s", terms[i]);
    }
    copy = fopen("jumbleout.txt", "w");
    PRINT("Welcome to the Jumble Puzzle Solver!\n");
    while (1) {
        PRINT("\nWould you like to enter a jumbled word?\n");
        scanf(" %c", &pick);
        if (pick != 'y' && pick != 'Y') break;
        PRINT("What word would you like scored?\n");
        scanf("%s", puzzle);
        solutions = 0;
        explore(puzzle, strcpy(t, puzzle), strlen(puzzle));
        if (solutions == 0) PRINT("Sorry, no permutations of %s form a word.\n", puzzle);
    }
    fclose(copy);
    return 0;
}
