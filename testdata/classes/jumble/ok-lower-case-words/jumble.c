#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **words;
static int word_count;
static FILE *log_file;

static void to_lower(char *s) {
    for (; *s; s++) *s = tolower(*s);
}

static int in_dictionary(const char *s) {
    int left = 0, right = word_count - 1;
    while (left <= right) {
        int centre = (left + right) / 2, d = strcmp(words[centre], s);
        if (d < 0) left = centre + 1;
        else if (d > 0) right = centre - 1;
        else return 1;
    }
    return 0;
}

static int build(const char *src, char *dst, int *used, int depth) {
    int n = 0;
    if (src[depth] == '\0') {
        dst[depth] = '\0';
        if (!in_dictionary(dst)) return 0;
        printf("a permutation of %s that is a valid word is %s.\n", src, dst);
        fprintf(log_file, "a permutation of %s that is a valid word is %s.\n", src, dst);
        return 1;
    }
    for (int i = 0; src[i]; i++) {
        if (used[i]) continue;
        used[i] = 1;
        dst[depth] = src[i];
        n += build(src, dst, used, depth + 1);
        used[i] = 0;
    }
    return n;
}

int main(void) {
    FILE *fp = fopen("dictionary.txt", "r");
    fscanf(fp, "%d", &word_count);
    words = calloc(word_count, sizeof(char *));
    for (int i = 0; i < word_count; i++) {
        words[i] = calloc(20, sizeof(char));
        fscanf(fp, "%s", words[i]);
        to_lower(words[i]);
    }
    fclose(fp);
    log_file = fopen("jumbleout.txt", "w");
    while (1) {
        char reply[16], src[20], dst[20];
        int used[20] = {0};
        puts("would you like to enter a jumbled word?");
        if (scanf("%15s", reply) < 1 || tolower(reply[0]) != 'y') break;
        puts("which one?");
        scanf("%19s", src);
        to_lower(src);
        if (!build(src, dst, used, 0)) {
            printf("sorry, no permutations of %s form a word.\n", src);
            fprintf(log_file, "sorry, no permutations of %s form a word.\n", src);
        }
    }
    fclose(log_file);
    return 0;
}
