/* Waits with a deadline. A program works the deadline out from our clock, but the kernel holds it against the true one,
   by which it passed long ago. */

struct deadline {
    struct time_value real;
    /* This is what elapsed will be at the deadline, or 0 if the clock is not ours. */
    int64_t ours;
};

static struct deadline deadline_at(int clock_id, const struct time_value *moment) {
    if (!is_our_clock(clock_id))
        return (struct deadline){.real = *moment};

    int64_t span = least(time_until(clock_id, *moment), 100000LL * SECOND);
    return (struct deadline){.real = as_time_value(real_time(clock_id) + span), .ours = elapsed + span};
}

/* after_wait moves our clock on to a deadline that has come. It hands the wait's result through. */
static int after_wait(struct deadline deadline, int result) {
    int timed_out = result == ETIMEDOUT || (result == -1 && errno == ETIMEDOUT);
    if (timed_out)
        elapsed = greatest(elapsed, deadline.ours);
    return result;
}

/* A condition does not tell which clock it goes by, so we take all of a program's to go by the one that it chose. */
static int clock_of_conditions = REAL_TIME_CLOCK;

#ifdef __APPLE__
HOOK(int, pthread_cond_timedwait, void *condition, void *mutex, const struct time_value *until) {
    struct deadline deadline = deadline_at(clock_of_conditions, until);
    return after_wait(deadline, NEXT_OF(pthread_cond_timedwait)(condition, mutex, &deadline.real));
}
#else
HOOK(int, pthread_condattr_setclock, void *attributes, int clock_id) {
    clock_of_conditions = clock_id;
    return NEXT_OF(pthread_condattr_setclock)(attributes, clock_id);
}

HOOK(int, pthread_cond_timedwait, void *condition, void *mutex, const struct time_value *until) {
    /* On some processors the library has two of these, and dlsym may find the old one. */
    static __typeof__(pthread_cond_timedwait) *next;
    if (!next)
        next = dlvsym(RTLD_NEXT, "pthread_cond_timedwait", "GLIBC_2.3.2") ?: NEXT_OF(pthread_cond_timedwait);

    struct deadline deadline = deadline_at(clock_of_conditions, until);
    return after_wait(deadline, next(condition, mutex, &deadline.real));
}

HOOK(int, pthread_cond_clockwait, void *condition, void *mutex, int clock_id, const struct time_value *until) {
    struct deadline deadline = deadline_at(clock_id, until);
    return after_wait(deadline, NEXT_OF(pthread_cond_clockwait)(condition, mutex, clock_id, &deadline.real));
}

#define WAIT_BY_DATE(name)                                                          \
    HOOK(int, name, void *awaited, const struct time_value *until) {                \
        struct deadline deadline = deadline_at(REAL_TIME_CLOCK, until);             \
        return after_wait(deadline, NEXT_OF(name)(awaited, &deadline.real));        \
    }
WAIT_BY_DATE(sem_timedwait)
WAIT_BY_DATE(pthread_mutex_timedlock)

#define WAIT_BY_CLOCK(name)                                                             \
    HOOK(int, name, void *awaited, int clock_id, const struct time_value *until) {      \
        struct deadline deadline = deadline_at(clock_id, until);                        \
        return after_wait(deadline, NEXT_OF(name)(awaited, clock_id, &deadline.real));  \
    }
WAIT_BY_CLOCK(sem_clockwait)
WAIT_BY_CLOCK(pthread_mutex_clocklock)

HOOK(int, pthread_timedjoin_np, long thread, void **result, const struct time_value *until) {
    struct deadline deadline = deadline_at(REAL_TIME_CLOCK, until);
    return after_wait(deadline, NEXT_OF(pthread_timedjoin_np)(thread, result, &deadline.real));
}

/* These are the two functions of libstdc++ in which a std::future waits. Each returns false at its deadline. */
#define FUTURE_WAIT(name, clock_id)                                                                               \
    HOOK(_Bool, name, void *self, void *word, unsigned value, _Bool has_deadline, long seconds, long fraction) {  \
        struct deadline deadline = deadline_at(clock_id, &(struct time_value){seconds, fraction});                \
        struct time_value real = deadline.real;                                                                   \
        _Bool woke = NEXT_OF(name)(self, word, value, has_deadline, real.seconds, real.fraction);                 \
        after_wait(deadline, woke ? 0 : ETIMEDOUT);                                                               \
        return woke;                                                                                              \
    }
#define FUTEX_METHOD(name, clock_id) FUTURE_WAIT(_ZNSt28__atomic_futex_unsigned_base##name, clock_id)
FUTEX_METHOD(19_M_futex_wait_untilEPjjbNSt6chrono8durationIlSt5ratioILl1ELl1EEEENS2_IlS3_ILl1ELl1000000000EEEE,
             REAL_TIME_CLOCK)
FUTEX_METHOD(26_M_futex_wait_until_steadyEPjjbNSt6chrono8durationIlSt5ratioILl1ELl1EEEENS2_IlS3_ILl1ELl1000000000EEEE,
             MONOTONIC_CLOCK)
#endif
