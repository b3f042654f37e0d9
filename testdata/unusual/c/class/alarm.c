/* It pauses before each prompt until a timer goes off. */
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "adding.h"

static void ring(int number) {}

static void await_timer(void) {
    signal(SIGALRM, ring);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_interval.tv_usec = 100000, .it_value.tv_usec = 100000}, NULL);
    pause();
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
}

int main(void) {
    show(add_up(await_timer, nothing));
}
