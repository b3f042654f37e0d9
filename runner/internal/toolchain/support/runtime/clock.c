/* A clock that is the same on every run. */

enum { MICROSECOND = 1000, MILLISECOND = 1000000, SECOND = 1000000000 };

/* This is a timespec, whose fraction is in nanoseconds, or a timeval, whose fraction is in microseconds. */
struct time_value {
    long seconds, fraction;
};

/* nanoseconds_in cuts a span that would overflow to some years. */
static int64_t nanoseconds_in(struct time_value span) {
    const int64_t longest = 5000000000;
    return least(greatest(span.seconds, -longest), longest) * SECOND + span.fraction;
}

static struct time_value as_time_value(int64_t nanoseconds) {
    return (struct time_value){nanoseconds / SECOND, nanoseconds % SECOND};
}

static int64_t real_time(int clock_id) {
    struct time_value now;
    NEXT(int, clock_gettime, int, struct time_value *)(clock_id, &now);
    return nanoseconds_in(now);
}

/* elapsed is the time since the start of the run, as the program sees it. */
static int64_t elapsed;

/* Each look takes a millisecond, so that a loop that waits for the clock ends. In the real world only the first does,
   and from there the clock runs at the true rate. */
static void move_clock_on(void) {
    static int64_t real_start;
    if (real_start) {
        elapsed = greatest(elapsed, real_time(MONOTONIC_CLOCK) - real_start);
        return;
    }

    elapsed += MILLISECOND;
    if (shared->real_world)
        real_start = real_time(MONOTONIC_CLOCK) - elapsed;
    else if (shared->compiled)
        shared->took_shortcut = 1;
}

/* look_at_clock returns the nanoseconds since the second in which the run started. */
static int64_t look_at_clock(void) {
    move_clock_on();
    return mix(0) % (SECOND / 2) + elapsed;
}

/* An interpreter times its own waits with the other clocks than the date. */
static int is_our_clock(int id) {
    int is_date = id == REAL_TIME_CLOCK || id == COARSE_REAL_TIME_CLOCK;
    return is_attached() && (is_date || (shared->compiled && !shared->real_world));
}

static int read_clock(int id, struct time_value *now) {
#ifdef __linux__
    /* clang's sanitizer reads the clock inside free, which our first dlsym calls. A second must not start there. */
    if (!is_attached())
        return syscall(SYS_clock_gettime, id, now);
#endif
    if (!is_our_clock(id))
        return NEXT(int, clock_gettime, int, struct time_value *)(id, now);

    int is_cpu_time = id == PROCESS_CPU_CLOCK || id == THREAD_CPU_CLOCK;
    *now = as_time_value(look_at_clock());
    now->seconds += is_cpu_time ? 0 : shared->clock;
    return 0;
}

/* time_until is 0 for a moment that has passed. */
static int64_t time_until(int clock_id, struct time_value moment) {
    struct time_value now = {0, 0};
    read_clock(clock_id, &now);
    return greatest(nanoseconds_in(moment) - nanoseconds_in(now), 0);
}

HOOK(int, clock_gettime, int id, struct time_value *now) {
    return read_clock(id, now);
}

HOOK(int, timespec_get, struct time_value *now, int base) {
    int failed = read_clock(REAL_TIME_CLOCK, now);
    return failed ? 0 : base;
}

HOOK(int, gettimeofday, struct time_value *now, void *zone) {
    if (!now)
        return 0;

    int failed = read_clock(REAL_TIME_CLOCK, now);
    if (!failed)
        now->fraction /= MICROSECOND;
    return 0;
}

HOOK(long, time, long *result) {
    struct time_value now;
    read_clock(REAL_TIME_CLOCK, &now);
    if (result)
        *result = now.seconds;
    return now.seconds;
}

HOOK(long, clock, void) {
    if (!is_attached() || shared->real_world)
        return NEXT_OF(clock)();
    return look_at_clock() / MICROSECOND;
}
