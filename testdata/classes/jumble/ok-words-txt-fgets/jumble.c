#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define DICT_FILE "words.txt"
#define LINE 80

char **vocab;
int vocab_len;
FILE *report;

/* read a line and drop the newline */
int get_line(char *buf, FILE *from)
{
        if (fgets(buf, LINE, from) == NULL)
                return 0;
        buf[strcspn(buf, "\r\n")] = '\0';
        return 1;
}

int find(const char *w)
{
        int below = -1, above = vocab_len;
        while (above - below > 1) {
                int k = (above + below) / 2, c = strcmp(vocab[k], w);
                if (c == 0)
                        return 1;
                if (c < 0) below = k; else above = k;
        }
        return 0;
}

/* rotating the tail puts each of its letters first in turn */
int spin(const char *orig, char *w, int at)
{
        int tail = strlen(w + at), n = 0;
        if (tail == 0 && find(w)) {
                printf("A permutation of %s that is a valid word is %s.\n", orig, w);
                fprintf(report, "A permutation of %s that is a valid word is %s.\n", orig, w);
                n = 1;
        }
        for (int i = 0; i < tail; i++) {
                n += spin(orig, w, at + 1);
                char head = w[at];
                memmove(w + at, w + at + 1, tail - 1);
                w[at + tail - 1] = head;
        }
        return n;
}

int main(void)
{
        char line[LINE], work[LINE];
        FILE *src = fopen(DICT_FILE, "r");
        if (!src) {
                perror(DICT_FILE);
                exit(EXIT_FAILURE);
        }
        get_line(line, src);
        vocab_len = atoi(line);
        vocab = calloc(vocab_len, sizeof(char *));
        for (int i = 0; i < vocab_len; i++) {
                vocab[i] = calloc(LINE, 1);
                get_line(vocab[i], src);
        }
        fclose(src);
        report = fopen("jumbleout.txt", "w");
        for (;;) {
                fputs("Another puzzle? (y/n)\n> ", stdout);
                if (!get_line(line, stdin) || line[0] == 'n' || line[0] == 'N')
                        break;
                fputs("Jumbled letters?\n> ", stdout);
                get_line(line, stdin);
                strcpy(work, line);
                if (spin(line, work, 0) == 0) {
                        printf("Sorry, no permutations of %s form a word.\n", line);
                        fprintf(report, "Sorry, no permutations of %s form a word.\n", line);
                }
        }
        return fclose(report);
}
