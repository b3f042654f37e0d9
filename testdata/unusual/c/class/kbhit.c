/* It reads only once it has seen that there is input. */
#include <sys/ioctl.h>
#include <unistd.h>

#include "adding.h"

static void await_key(void) {
    fflush(stdout);
    int unread = 0;
    while (ioctl(STDIN_FILENO, FIONREAD, &unread) == 0 && unread == 0)
        usleep(10000);
}

int main(void) {
    show(add_up(nothing, await_key));
}
