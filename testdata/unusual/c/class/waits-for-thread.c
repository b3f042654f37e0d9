/* It sleeps until another thread has done its work. */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "adding.h"

static atomic_int done;

static void *work(void *unused) {
    for (volatile long i = 0; i < 20000000; i++) {}
    done = 1;
    return NULL;
}

int main(void) {
    int sum = add_up(nothing, nothing);
    pthread_t worker;
    pthread_create(&worker, NULL, work, NULL);
    for (int naps = 0; !done; naps++) {
        if (naps == 100)
            puts("The worker is slow.");
        usleep(100000);
    }
    pthread_join(worker, NULL);
    show(sum);
}
