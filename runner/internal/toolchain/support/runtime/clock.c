/* A clock that is the same on every run, and sleeps that only move it on. */

enum { MICROSECOND = 1000, MILLISECOND = 1000000, SECOND = 1000000000 };
enum { REAL_TIME_CLOCK = 0, PROCESS_CPU_CLOCK = 2, THREAD_CPU_CLOCK = 3, COARSE_REAL_TIME_CLOCK = 5 };

/* This is a timespec, whose fraction is in nanoseconds, or a timeval, whose fraction is in microseconds. */
struct time_value {
    long seconds, fraction;
};

static int64_t elapsed;

/* look_at_clock returns the nanoseconds since the second in which the run started.
   Each look takes a millisecond, so that a loop that waits for the clock ends. */
static int64_t look_at_clock(void) {
    int64_t start = mix(0) % (SECOND / 2);
    elapsed += MILLISECOND;
    return start + elapsed;
}

int clock_gettime(int id, struct time_value *now) {
    /* An interpreter times its own waits with the other clocks. */
    int is_date = id == REAL_TIME_CLOCK || id == COARSE_REAL_TIME_CLOCK;
    int is_ours = is_attached() && (is_date || shared->compiled);
    if (!is_ours)
        return NEXT_OF(clock_gettime)(id, now);

    int is_cpu_time = id == PROCESS_CPU_CLOCK || id == THREAD_CPU_CLOCK;
    int64_t first_second = is_cpu_time ? 0 : shared->clock;
    int64_t nanoseconds = look_at_clock();
    now->seconds = first_second + nanoseconds / SECOND;
    now->fraction = nanoseconds % SECOND;
    return 0;
}

int timespec_get(struct time_value *now, int base) {
    int failed = clock_gettime(REAL_TIME_CLOCK, now);
    return failed ? 0 : base;
}

int gettimeofday(struct time_value *now, void *zone) {
    if (!now)
        return 0;

    int failed = clock_gettime(REAL_TIME_CLOCK, now);
    if (!failed)
        now->fraction /= MICROSECOND;
    return 0;
}

long time(long *result) {
    struct time_value now;
    clock_gettime(REAL_TIME_CLOCK, &now);
    if (result)
        *result = now.seconds;
    return now.seconds;
}

long clock(void) {
    if (!is_attached())
        return NEXT_OF(clock)();
    return look_at_clock() / MICROSECOND;
}

/* pass_time returns what a sleep that ran to its end returns. */
static int pass_time(int64_t seconds, int64_t nanoseconds) {
    enum { LONGEST_SLEEP = 100000 };
    if (seconds < 0)
        seconds = 0;
    if (seconds > LONGEST_SLEEP)
        seconds = LONGEST_SLEEP;

    int64_t span = seconds * SECOND + nanoseconds;
    elapsed += span;
    shared->slept += span;

    /* sleep(500), meant as milliseconds, is no hang; a month of it is. */
    const int64_t month = 30 * 86400LL * SECOND;
    if (is_attached() && shared->slept > month)
        end_run(SLEPT_TOO_LONG);
    return 0;
}

unsigned sleep(unsigned seconds) {
    return pass_time(seconds, 0);
}

int usleep(unsigned microseconds) {
    return pass_time(0, (int64_t)microseconds * MICROSECOND);
}

int nanosleep(const struct time_value *span, struct time_value *left) {
    return pass_time(span->seconds, span->fraction);
}

int clock_nanosleep(int id, int is_absolute, const struct time_value *until, struct time_value *left) {
    struct time_value from = {0, 0};
    if (is_absolute)
        clock_gettime(id, &from);

    if (until->seconds < from.seconds)
        return 0;
    return pass_time(until->seconds - from.seconds, until->fraction - from.fraction);
}
