/* Makes the memory error that its first argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void use_a_block(const char *fault) {
    char *block = malloc(8);
    int leaks = strcmp(fault, "leak") == 0;
    if (!leaks)
        free(block);
    if (strcmp(fault, "late") == 0)
        block[0] = 1;
    block = NULL;
}

int main(int argc, char **argv) {
    puts("start");
    use_a_block(argv[1]);
    return 0;
}
