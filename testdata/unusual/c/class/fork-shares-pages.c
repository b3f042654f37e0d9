/* Five processes share 80 MiB, which is within the limit if it is counted once. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "adding.h"

static char table[80 << 20];

int main(void) {
    int sum = add_up(nothing, nothing);
    memset(table, 1, sizeof table);
    for (int child = 0; child < 4; child++) {
        if (fork() == 0) {
            usleep(100000);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {}
    show(sum);
}
