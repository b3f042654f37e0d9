/* A program's threads, children and timers, and the pid by which they know it. */

/* A new thread or process waits for playmark's consent. A signal can interrupt that wait, as it never would the call. */

HOOK(int, pthread_create, void *thread, void *attributes, void *start, void *argument) {
    shared->has_company = 1;
    int error;
    do
        error = NEXT_OF(pthread_create)(thread, attributes, start, argument);
    while (error == EINTR);
    return error;
}

HOOK(int, fork, void) {
    shared->has_company = 1;
    int child;
    do
        child = NEXT_OF(fork)();
    while (child < 0 && errno == EINTR);
    return child;
}

HOOK(unsigned, alarm, unsigned seconds) {
    shared->has_company = 1;
    return NEXT_OF(alarm)(seconds);
}

HOOK(int, setitimer, int which, void *timer, void *before) {
    shared->has_company = 1;
    return NEXT_OF(setitimer)(which, timer, before);
}

#ifdef __linux__
HOOK(int, thrd_create, void *thread, void *start, void *argument) {
    shared->has_company = 1;
    return NEXT_OF(thrd_create)(thread, start, argument);
}
#endif

/* Programs seed with their pid, which would be nearly the same on every run in a namespace, and never the same outside.
   So the first process of a run gets one that follows from the clock, and belongs to no process.
   Its children keep their own, which is what fork and wait say of them. */

/* disguised_pid is the real pid of that first process, or 0 if it keeps it. */
static int disguised_pid;

static void disguise_pid(void) {
    if (!shared->real_world)
        disguised_pid = syscall(SYS_getpid);
}

/* It looks unrelated to the clock, or the two would cancel out in a seed such as time(0) ^ getpid(). */
static int invented_pid(void) {
    enum { ABOVE_EVERY_PID = 5000000 };
    return ABOVE_EVERY_PID + mix(ABOVE_EVERY_PID) % 1000000000;
}

static int as_shown(int pid) {
    if (!disguised_pid || pid != disguised_pid)
        return pid;
    shared->took_shortcut = 1;
    return invented_pid();
}

HOOK(int, getpid, void) {
    return as_shown(syscall(SYS_getpid));
}

HOOK(int, getppid, void) {
    return as_shown(syscall(SYS_getppid));
}

HOOK(int, kill, int pid, int signal) {
    int is_invented = disguised_pid && pid == invented_pid();
    return NEXT_OF(kill)(is_invented ? disguised_pid : pid, signal);
}
