#include <stdio.h>
#include <stdlib.h>

char **lexicon;
int entries;
FILE *outfile;

main()
{
    FILE *infile = fopen("dictionary.txt", "r");
    char puzzle[20], scratch[20], resp[8];
    int i;

    fscanf(infile, "%d", &entries);
    lexicon = malloc(entries * sizeof(char *));
    for (i = 0; i < entries; ++i) {
        lexicon[i] = malloc(20);
        fscanf(infile, "%s", lexicon[i]);
    }
    outfile = fopen("jumbleout.txt", "w");
    printf("Would you like to enter a jumbled word?\n");
    scanf("%s", resp);
    while (toupper(resp[0]) == 'Y') {
        printf("What word would you like scored?\n");
        scanf("%s", puzzle);
        strcpy(scratch, puzzle);
        if (shuffle(puzzle, scratch, 0) == 0) {
            printf("Sorry, no permutations of %s form a word.\n", puzzle);
            fprintf(outfile, "Sorry, no permutations of %s form a word.\n", puzzle);
        }
        printf("Would you like to enter a jumbled word?\n");
        scanf("%s", resp);
    }
    fclose(outfile);
    return 0;
}

int shuffle(char *puzzle, char *s, int fixed)
{
    int i, c, got = 0;

    if (!s[fixed] && lookup(s, 0, entries - 1)) {
        printf("A permutation of %s that is a valid word is %s.\n", puzzle, s);
        fprintf(outfile, "A permutation of %s that is a valid word is %s.\n", puzzle, s);
        return 1;
    }
    for (i = fixed; s[i]; ++i) {
        c = s[i], s[i] = s[fixed], s[fixed] = c;
        got += shuffle(puzzle, s, fixed + 1);
        s[fixed] = s[i], s[i] = c;
    }
    return got;
}

int lookup(char *s, int from, int to)
{
    int mid = (from + to) / 2, order;

    if (from > to)
        return 0;
    if ((order = strcmp(s, lexicon[mid])) == 0)
        return 1;
    return order < 0 ? lookup(s, from, mid - 1) : lookup(s, mid + 1, to);
}
