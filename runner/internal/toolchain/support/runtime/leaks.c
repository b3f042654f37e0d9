/* Leaks. The sanitizer's check costs more than a whole run, so it is made only if a block is outstanding. */

/* These two are there only in a sanitized program. */
int __sanitizer_install_malloc_and_free_hooks(void (*)(void *, size_t), void (*)(void *)) __attribute__((weak));
void __lsan_do_leak_check(void) __attribute__((weak));

int __cxa_atexit(void (*)(void *), void *, void *);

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

/* The C library would allocate these buffers and never free them, so every run would need the check. */
static void give_streams_static_buffers(void) {
    enum { LINE_BUFFERED = 1 };
    static char input[1024], output[1024];

    int (*set_buffer)(FILE *, char *, int, size_t) = dlsym(RTLD_NEXT, "setvbuf");
    set_buffer(stdin, input, LINE_BUFFERED, sizeof input);
    set_buffer(stdout, output, LINE_BUFFERED, sizeof output);
}

static void watch_leaks(void) {
    give_streams_static_buffers();
    __cxa_atexit(check_leaks, NULL, NULL);
    __sanitizer_install_malloc_and_free_hooks(count_allocation, count_release);
}
