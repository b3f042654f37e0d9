/* It passes the sum through a file without a name, and through one in /tmp. */
#include <stdlib.h>

#include "adding.h"

static int pass_through(FILE *file, int number) {
    fprintf(file, "%d", number);
    rewind(file);
    fscanf(file, "%d", &number);
    fclose(file);
    return number;
}

int main(void) {
    char name[] = "/tmp/sumXXXXXX";
    int sum = pass_through(tmpfile(), add_up(nothing, nothing));
    sum = pass_through(fdopen(mkstemp(name), "w+"), sum);
    remove(name);
    show(sum);
}
