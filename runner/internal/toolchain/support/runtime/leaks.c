/* Leaks. The sanitizer's check costs more than a whole run, so it is made only if a block is outstanding. */

/* These two are there only in a sanitized program. */
int __sanitizer_install_malloc_and_free_hooks(void (*)(void *, size_t), void (*)(void *)) __attribute__((weak));
void __lsan_do_leak_check(void) __attribute__((weak));

int __cxa_atexit(void (*)(void *), void *, void *);

enum { TERMINAL_BUFFER = 1024, FILE_BUFFER = 4096 };

static int64_t outstanding_blocks;

static int is_sanitized(void) {
    return __lsan_do_leak_check != NULL;
}

static void count_allocation(void *block, size_t size) {
    outstanding_blocks++;
}

static void count_release(void *block) {
    outstanding_blocks--;
}

static void check_leaks(void *unused) {
    if (outstanding_blocks == 0)
        return;

    flush(NULL);
    __lsan_do_leak_check();
}

/* give_buffer buffers a stream as the C library would: by lines on a terminal, and otherwise by pages. */
static void give_buffer(FILE *stream, int fd, char *buffer) {
    enum { FULLY_BUFFERED, LINE_BUFFERED };
    int (*set_buffer)(FILE *, char *, int, size_t) = dlsym(RTLD_NEXT, "setvbuf");
    if (is_terminal(fd))
        set_buffer(stream, buffer, LINE_BUFFERED, TERMINAL_BUFFER);
    else
        set_buffer(stream, buffer, FULLY_BUFFERED, FILE_BUFFER);
}

/* The C library would allocate these buffers and never free them, so every run would need the check. */
static void give_streams_static_buffers(void) {
    static char input[FILE_BUFFER], output[FILE_BUFFER];
    give_buffer(stdin, 0, input);
    give_buffer(stdout, 1, output);
}

static void watch_leaks(void) {
    give_streams_static_buffers();
    __cxa_atexit(check_leaks, NULL, NULL);
    __sanitizer_install_malloc_and_free_hooks(count_allocation, count_release);
}
