#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **entry;
static int entries;
static FILE *sink;

static int known(const char *s)
{
    int base = 0, span = entries;
    while (span > 0) {
        int c = strcmp(s, entry[base + span / 2]);
        if (c == 0) return 1;
        if (c > 0) { base += span / 2 + 1; span--; }
        span /= 2;
    }
    return 0;
}

/* stock[] counts how many of each letter are left */
static int spell(const char *puzzle, int stock[], char *buf, int at)
{
    int answers = 0;
    buf[at] = '\0';
    if (puzzle[at] == '\0' && known(buf)) {
        printf("A permutation of %s that is a valid word is %s.\n", puzzle, buf);
        fprintf(sink, "A permutation of %s that is a valid word is %s.\n", puzzle, buf);
        return 1;
    }
    for (int c = 'A'; c <= 'Z'; c++) {
        if (stock[c] == 0) continue;
        stock[c]--;
        buf[at] = c;
        answers += spell(puzzle, stock, buf, at + 1);
        stock[c]++;
    }
    return answers;
}

int main(void)
{
    FILE *source = fopen("dictionary.txt", "r");
    fscanf(source, "%d", &entries);
    entry = malloc(entries * sizeof *entry);
    for (int i = 0; i < entries; i++) {
        entry[i] = malloc(20);
        fscanf(source, "%19s", entry[i]);
    }
    sink = fopen("jumbleout.txt", "w");
    for (;;) {
        char reply, puzzle[20], buf[20];
        int stock[256] = {0};
        puts("Would you like to enter a jumbled word?");
        if (scanf(" %c", &reply) != 1 || reply == 'N') break;
        puts("What word would you like scored?");
        if (scanf("%19s", puzzle) != 1) break;
        for (char *p = puzzle; *p; p++) stock[(unsigned char)*p]++;
        if (!spell(puzzle, stock, buf, 0)) {
            printf("Sorry, no permutations of %s form a word.\n", puzzle);
            fprintf(sink, "Sorry, no permutations of %s form a word.\n", puzzle);
        }
    }
    fclose(sink);
    return 0;
}
