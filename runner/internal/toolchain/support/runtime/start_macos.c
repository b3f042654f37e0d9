/* The start of a run on macOS, which has no fork server and no direct calls. */

/* This is the start of the system's FILE, whose function for reading can be replaced. */
struct stream {
    void *position;
    int unread, unwritten;
    short flags, fd;
    struct {
        void *base;
        int size;
    } buffer;
    int line_buffer_size;
    void *cookie, *close;
    int (*read)(void *cookie, char *bytes, int size);
};

/* The system does not show that a program waits in a read, so the program has to say so. */
static void ask_before_reading(int fd) {
    if (is_terminal(fd) && !await_input(fd, &(struct time_value){0, 0}))
        ask_for_input(fd);
}

HOOK(long, read, int fd, void *bytes, size_t size) {
    if (fd == STANDARD_INPUT)
        ask_before_reading(fd);
    return NEXT_OF(read)(fd, bytes, size);
}

static int (*read_for_stdio)(void *cookie, char *bytes, int size);

static int ask_and_read_for_stdio(void *cookie, char *bytes, int size) {
    ask_before_reading(STANDARD_INPUT);
    return read_for_stdio(cookie, bytes, size);
}

__attribute__((constructor)) static void start_run(void) {
    read_for_stdio = stdin->read;
    stdin->read = ask_and_read_for_stdio;

    attach_shared_memory();
    if (shared->compiled) {
        syscall(SYS_close, SHARED_MEMORY_FD);
        disguise_pid();
    }
    note_start();
}
