/* The fork server. If playmark gives the program a socket, the program stops just before main, and forks once for each
   byte that it is sent. That saves the exec, the dynamic linking and the sanitizers' start-up. */

enum { SERVER_FD = 4 };

/* The answer to each request. The type runReport in package linux mirrors it. */
struct run_report {
    int64_t status; /* as wait gives it, or -1 if there was no fork */
    int64_t peak_kib;
    int64_t left_processes;
};

/* This is the kernel's rusage. */
struct resource_usage {
    struct time_value user_time, system_time;
    long peak_kib;
    long other_counts[13];
};

static int is_asked_to_serve(void) {
    return syscall(SYS_fcntl, SERVER_FD, F_GETFD) >= 0;
}

/* The hooks look their next functions up here, not in every run. Seed 1 is the state that a program starts with. */
static void warm_up_rand(void) {
    rand();
    srand(1);
    draws = 0;
    shared->seedings = 0;
}

/* await_request returns 0 once playmark has closed the socket. */
static int await_request(void) {
    char request;
    return syscall(SYS_read, SERVER_FD, &request, 1) == 1;
}

static int has_children(void) {
    enum { ANY_CHILD = -1, NO_HANG = 1 };
    return syscall(SYS_wait4, ANY_CHILD, NULL, NO_HANG, NULL) >= 0;
}

static void await_run_and_report(int child) {
    int status = child < 0 ? -1 : 0;
    struct resource_usage usage = {0};
    int is_waiting = child > 0;
    while (is_waiting) {
        long ended = syscall(SYS_wait4, child, &status, 0, &usage);
        is_waiting = ended < 0 && errno == EINTR;
    }

    struct run_report report = {.status = status, .peak_kib = usage.peak_kib, .left_processes = has_children()};
    syscall(SYS_write, SERVER_FD, &report, sizeof report);
}

/* serve_runs returns in each child, and never in the server. */
static void serve_runs(void) {
    enum { SET_CHILD_SUBREAPER = 36 };
    int (*fork_process)(void) = dlsym(RTLD_NEXT, "fork");
    syscall(SYS_prctl, SET_CHILD_SUBREAPER, 1, 0, 0, 0); /* what a run leaves behind becomes our child */
    warm_up_rand();

    while (await_request()) {
        int child = fork_process();
        if (child == 0) {
            syscall(SYS_close, SERVER_FD);
            return;
        }
        await_run_and_report(child);
    }
    syscall(SYS_exit_group, 0);
}
