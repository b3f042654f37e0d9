/* A thread counts seconds for as long as the program works. */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "adding.h"

static atomic_int done, seconds;

static void *count_seconds(void *unused) {
    for (; !done; seconds++)
        sleep(1);
    return NULL;
}

int main(void) {
    pthread_t timer;
    pthread_create(&timer, NULL, count_seconds, NULL);
    int sum = add_up(nothing, nothing);
    for (volatile long i = 0; i < 20000000; i++) {}
    done = 1;
    pthread_join(timer, NULL);
    show(sum);
}
