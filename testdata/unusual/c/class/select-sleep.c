/* It sleeps before each prompt, in a call that could also wait for input. */
#include <sys/select.h>

#include "adding.h"

static void doze(void) {
    select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = 100000});
}

int main(void) {
    show(add_up(doze, nothing));
}
