/* Sleeps. One that nothing could notice only moves the clock on. The others are real, as far as the run's allowance
   goes; after that they last just long enough to let other threads run. */

static void note_wait_for_input(int64_t span);

/* real_part returns how much of a sleep is really slept. */
static int64_t real_part(int64_t span) {
    if (!is_attached())
        return span; /* another process has started this one, and may be watching it */
    if (!shared->has_company && !shared->natural)
        return 0;

    int64_t allowed = least(span, shared->sleep_allowance - elapsed);
    return greatest(allowed, shared->has_company ? least(span, MILLISECOND) : 0);
}

/* sleep_really returns what is left if a signal breaks in, and otherwise 0. */
static int64_t sleep_really(int64_t span) {
    struct time_value wanted = as_time_value(span), left = {0, 0};
    shared->slept_really = 1;
    __sync_fetch_and_add(&shared->sleepers, 1);
    int failed = NEXT(int, nanosleep, const struct time_value *, struct time_value *)(&wanted, &left);
    __sync_fetch_and_sub(&shared->sleepers, 1);

    if (shared->natural)
        note_wait_for_input(span);
    return failed ? greatest(nanoseconds_in(left), 1) : 0;
}

/* pass_time returns what is left if a signal breaks in, and otherwise 0. */
static int64_t pass_time(int64_t span) {
    const int64_t longest_sleep = 100000LL * SECOND;
    span = least(greatest(span, 0), longest_sleep);

    int64_t start = elapsed;
    int64_t real = real_part(span);
    int64_t unslept = real ? sleep_really(real) : 0;
    int64_t passed = unslept ? real - unslept : span;
    if (real < span)
        shared->took_shortcut = 1;

    elapsed = greatest(elapsed, start + passed); /* threads sleep side by side */
    shared->slept += passed;

    /* sleep(500), meant as milliseconds, is no hang; a month of it is. */
    const int64_t month = 30 * 86400LL * SECOND;
    if (is_attached() && shared->slept > month)
        end_run(SLEPT_TOO_LONG);
    return span - passed;
}

/* sleep_for returns as nanosleep does. */
static int sleep_for(int64_t span, struct time_value *left) {
    int64_t unslept = pass_time(span);
    if (!unslept)
        return 0;
    if (left)
        *left = as_time_value(unslept);
    errno = EINTR;
    return -1;
}

HOOK(unsigned, sleep, unsigned seconds) {
    return pass_time((int64_t)seconds * SECOND) / SECOND;
}

HOOK(int, usleep, unsigned microseconds) {
    return sleep_for((int64_t)microseconds * MICROSECOND, NULL);
}

HOOK(int, nanosleep, const struct time_value *span, struct time_value *left) {
    return sleep_for(nanoseconds_in(*span), left);
}

#ifdef __linux__
HOOK(int, clock_nanosleep, int id, int is_absolute, const struct time_value *until, struct time_value *left) {
    int failed = is_absolute ? sleep_for(time_until(id, *until), NULL) : sleep_for(nanoseconds_in(*until), left);
    return failed ? EINTR : 0;
}
#endif
