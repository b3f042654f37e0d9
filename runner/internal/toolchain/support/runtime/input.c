/* Looking for input without reading it: select, poll, epoll and a home-made kbhit.

   playmark types when a program reads. One that only looks may be about to read, or may be passing by, as an animation
   does that ends at a key. Once it has looked in vain for long enough, we ask for a line on its behalf. */

/* Written to the terminal, this asks for a line. It is inputRequest in package process, which takes it out again. */
static const char INPUT_REQUEST[] = "\033_playmark:input\033\\";

enum { NO_TERMINAL = -1, FOR_EVER = -1 };

/* This is an fd_set. */
struct descriptor_set {
    unsigned char bits[128];
};

static int select_for(int count, struct descriptor_set *sets[3], const struct time_value *timeout, void *signals) {
    return NEXT(int, pselect, int, void *, void *, void *, const void *, void *)(
        count, sets[0], sets[1], sets[2], timeout, signals);
}

static int is_terminal(int fd) {
    int saved = errno;
    int answer = fd < 8 * (int)sizeof(struct descriptor_set) && NEXT(int, isatty, int)(fd);
    errno = saved;
    return answer;
}

/* await_input returns 0 if there is none when the timeout has passed. NULL is no timeout. */
static int await_input(int terminal, const struct time_value *timeout) {
    for (;;) {
        struct descriptor_set watched = {{0}};
        watched.bits[terminal / 8] = 1 << terminal % 8;
        int ready = select_for(terminal + 1, (struct descriptor_set *[]){&watched, NULL, NULL}, timeout, NULL);
        if (ready >= 0 || errno != EINTR)
            return ready;
    }
}

/* ask_for_input waits for the answer, so that one request can never bring two lines. */
static void ask_for_input(int terminal) {
    int saved = errno;
    size_t size = sizeof INPUT_REQUEST - 1;
    long written = syscall(SYS_write, terminal, INPUT_REQUEST, size);
    if (written < 0) {
        int writable = NEXT(int, open, const char *, int, ...)("/dev/tty", O_WRONLY);
        syscall(SYS_write, writable, INPUT_REQUEST, size);
        syscall(SYS_close, writable);
    }
    await_input(terminal, NULL);
    errno = saved;
}

/* This is how long the program has looked in vain since the last line was typed. */
static int64_t looked_in_vain;

static void note_wait_for_input(int64_t span) {
    if (looked_in_vain)
        looked_in_vain += span;
}

static int64_t patience_left(void) {
    static int64_t lines_typed;
    if (lines_typed != shared->lines_typed)
        looked_in_vain = 0;
    lines_typed = shared->lines_typed;

    int64_t patience = shared->natural ? SECOND : 50 * MILLISECOND;
    return greatest(patience - looked_in_vain, 0);
}

/* A look is one of the program's calls, made with another timeout. It returns 0 if nothing is ready. */
typedef int look_function(void *call, int64_t timeout);

static int look_for_input(int terminal, int64_t timeout, look_function *look, void *call) {
    enum { COST_OF_A_LOOK = 50 * MICROSECOND };
    int64_t patience = patience_left();
    int gives_up_first = timeout >= 0 && timeout < patience;
    int ready = look(call, gives_up_first ? timeout : patience);
    if (ready != 0)
        return ready;

    shared->took_shortcut |= !shared->natural;
    if (gives_up_first) {
        looked_in_vain += timeout + COST_OF_A_LOOK;
        return 0;
    }
    looked_in_vain = 0;
    ask_for_input(terminal);
    return look(call, 0);
}

/* select */

struct select_call {
    int count;
    struct descriptor_set *sets[3], wanted[3];
    void *signals;
};

static int look_by_select(void *selecting, int64_t timeout) {
    struct select_call *call = selecting;
    for (size_t i = 0; i < LENGTH(call->sets); i++) {
        if (call->sets[i])
            __builtin_memcpy(call->sets[i], &call->wanted[i], (call->count + 7) / 8);
    }
    struct time_value span = as_time_value(timeout);
    return select_for(call->count, call->sets, &span, call->signals);
}

static int terminal_in_set(int count, const struct descriptor_set *set) {
    if (!set || count > 8 * (int)sizeof *set)
        return NO_TERMINAL;
    for (int fd = 0; fd < count; fd++) {
        int is_watched = set->bits[fd / 8] >> fd % 8 & 1;
        if (is_watched && is_terminal(fd))
            return fd;
    }
    return NO_TERMINAL;
}

static int select_on_terminal(int terminal, struct select_call call, int64_t timeout) {
    for (size_t i = 0; i < LENGTH(call.sets); i++) {
        if (call.sets[i])
            __builtin_memcpy(&call.wanted[i], call.sets[i], (call.count + 7) / 8);
    }
    return look_for_input(terminal, timeout, look_by_select, &call);
}

HOOK(int, select, int count, void *reading, void *writing, void *failing, struct time_value *timeout) {
    int terminal = terminal_in_set(count, reading);
    if (terminal == NO_TERMINAL)
        return NEXT_OF(select)(count, reading, writing, failing, timeout);

    int64_t span = FOR_EVER;
    if (timeout)
        span = nanoseconds_in((struct time_value){timeout->seconds, (int)timeout->fraction * (long)MICROSECOND});
    return select_on_terminal(terminal, (struct select_call){count, {reading, writing, failing}}, span);
}

HOOK(int, pselect, int count, void *reading, void *writing, void *failing, const void *timeout, void *signals) {
    int terminal = terminal_in_set(count, reading);
    if (terminal == NO_TERMINAL)
        return NEXT_OF(pselect)(count, reading, writing, failing, timeout, signals);

    struct select_call call = {count, {reading, writing, failing}, .signals = signals};
    return select_on_terminal(terminal, call, timeout ? nanoseconds_in(*(struct time_value *)timeout) : FOR_EVER);
}

/* poll */

enum { READABLE = 1 }; /* POLLIN and EPOLLIN */

struct poll_call {
    struct {
        int fd;
        short events, happened;
    } *watched;
    unsigned count;
};

static int look_by_poll(void *polling, int64_t timeout) {
    struct poll_call *call = polling;
    return NEXT(int, poll, void *, unsigned, int)(call->watched, call->count, timeout / MILLISECOND);
}

static int terminal_in_poll(struct poll_call call) {
    for (unsigned i = 0; i < call.count; i++) {
        if (call.watched[i].events & READABLE && is_terminal(call.watched[i].fd))
            return call.watched[i].fd;
    }
    return NO_TERMINAL;
}

HOOK(int, poll, void *watched, unsigned count, int milliseconds) {
    struct poll_call call = {watched, count};
    int terminal = terminal_in_poll(call);
    if (terminal == NO_TERMINAL)
        return NEXT_OF(poll)(watched, count, milliseconds);
    return look_for_input(terminal, (int64_t)milliseconds * MILLISECOND, look_by_poll, &call);
}

/* kbhit */

static int look_at_terminal(void *terminal, int64_t timeout) {
    struct time_value span = as_time_value(timeout);
    return await_input(*(int *)terminal, &span);
}

HOOK(int, ioctl, int fd, unsigned long request, ...) {
    if (request == COUNT_UNREAD_BYTES && is_terminal(fd))
        look_for_input(fd, 0, look_at_terminal, &fd);
    return NEXT_OF(ioctl)(fd, request, EXTRA_ARGUMENT(void *, request));
}

#ifdef __linux__
HOOK(int, ppoll, void *watched, unsigned long count, const struct time_value *timeout, void *signals) {
    struct poll_call call = {watched, count};
    int terminal = terminal_in_poll(call);
    if (terminal == NO_TERMINAL)
        return NEXT_OF(ppoll)(watched, count, timeout, signals);
    return look_for_input(terminal, timeout ? nanoseconds_in(*timeout) : FOR_EVER, look_by_poll, &call);
}

/* epoll, as Node.js and asyncio use it */

static struct {
    int queue, terminal;
} watched_by_epoll = {.terminal = NO_TERMINAL};

HOOK(int, epoll_ctl, int queue, int operation, int fd, const uint32_t *events) {
    enum { DELETE = 2 };
    int is_watched = operation != DELETE && events && *events & READABLE;
    if (is_watched && is_terminal(fd)) {
        watched_by_epoll.queue = queue;
        watched_by_epoll.terminal = fd;
    } else if (fd == watched_by_epoll.terminal) {
        watched_by_epoll.terminal = NO_TERMINAL;
    }
    return NEXT_OF(epoll_ctl)(queue, operation, fd, events);
}

struct epoll_call {
    int queue;
    void *events;
    int most;
    void *signals;
};

static int look_by_epoll(void *waiting, int64_t timeout) {
    struct epoll_call *call = waiting;
    int milliseconds = timeout < 0 ? -1 : timeout / MILLISECOND;
    return NEXT(int, epoll_pwait, int, void *, int, int, void *)(
        call->queue, call->events, call->most, milliseconds, call->signals);
}

HOOK(int, epoll_pwait, int queue, void *events, int most, int milliseconds, void *signals) {
    struct epoll_call call = {queue, events, most, signals};
    int64_t timeout = (int64_t)milliseconds * MILLISECOND;
    int terminal = watched_by_epoll.terminal;
    if (queue != watched_by_epoll.queue || terminal == NO_TERMINAL || !is_terminal(terminal))
        return look_by_epoll(&call, timeout);
    return look_for_input(terminal, timeout, look_by_epoll, &call);
}

HOOK(int, epoll_wait, int queue, void *events, int most, int milliseconds) {
    return epoll_pwait(queue, events, most, milliseconds, NULL);
}
#endif
