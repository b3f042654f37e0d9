/* A child checks its own pid and that of its parent. */
#include <sys/wait.h>
#include <unistd.h>

#include "adding.h"

int main(void) {
    int sum = add_up(nothing, nothing);
    int parent = getpid();
    if (fork() == 0)
        _exit(getpid() == parent || getppid() != parent);

    int status;
    wait(&status);
    show(status == 0 ? sum : -1);
}
