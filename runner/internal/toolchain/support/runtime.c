/* Preloaded into every marked program. It gives the program a clock and seed sources
   that repeat, makes sleeps instant, and serves runs by forking just before main.

   A student's globals may be called read or fork, and would win over the C library's.
   So this file reaches the library only through NEXT, syscall and reserved names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdint.h>
#include <stddef.h>
#include <sys/syscall.h>
#include <linux/fcntl.h>
#include <linux/mman.h>

/* The C library's own headers are left out: they would declare these functions with other types. */
long syscall(long, ...);
typedef struct stream FILE;
extern FILE *stdin, *stdout;
struct pair { long seconds, fraction; }; /* timespec or timeval */

#define NEXT(result, name, ...) ({ \
    static result (*next)(__VA_ARGS__); \
    if (!next) next = dlsym(RTLD_NEXT, #name); \
    next; })
#define NEXT_OF(hook) ({ static __typeof__(hook) *next; if (!next) next = dlsym(RTLD_NEXT, #hook); next; })

enum { BOARD_FD = 3, SERVER_FD = 4, MAX_ARGUMENTS = 6, PAD = 1024 };
enum { RAN_OUT_OF_DRAWS = 1, SLEPT_TOO_LONG, RETURNED };
enum { SECOND = 1000000000, PATTERN = 0xFE };

/* Shared with playmark, whose board type mirrors it. */
struct board {
    int64_t magic, clock, draw_budget, compiled, fill_heap, function;
    int64_t values[MAX_ARGUMENTS], is_pointer[MAX_ARGUMENTS];
    int64_t started, outcome, result, seedings, comparisons, slept;
    char stand_in[256], missed[256];
    char memory[MAX_ARGUMENTS][3 * PAD];
};
static const int64_t MAGIC = 0x6b72616d79616c70;

static struct board absent, *board = &absent;
static int64_t elapsed, draws, blocks;
static uint64_t noise_drawn;

static void end_run(int outcome) {
    board->outcome = outcome;
    NEXT(int, fflush, FILE *)(stdout);
    syscall(SYS_exit_group, 1);
}

static int starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if ((*text | 32) != (*prefix | 32) || !*text) return 0;
    return 1;
}

/* Seed sources */

static uint64_t mix(uint64_t n) {
    n = (n + board->clock * 0x632be59bd9b4e019) * 0x9e3779b97f4a7c15 + 1;
    n = (n ^ n >> 32) * 0xd6e8feb86659fd93;
    return n ^ n >> 32;
}

static void fill_with_noise(void *buffer, size_t size) {
    for (size_t i = 0; i < size; i++) ((unsigned char *)buffer)[i] = mix(++noise_drawn);
}

/* Each look at the clock takes a millisecond, so that a loop that waits for it ends. */
static int64_t nanoseconds(void) { return (elapsed += SECOND / 1000) + mix(0) % (SECOND / 2); }

int clock_gettime(int id, struct pair *now) {
    int is_date = id == 0 || id == 5;
    /* An interpreter times its own waits with the other clocks. */
    if (board == &absent || !(is_date || board->compiled)) return NEXT_OF(clock_gettime)(id, now);
    int64_t n = nanoseconds();
    *now = (struct pair){n / SECOND + (id == 2 || id == 3 ? 0 : board->clock), n % SECOND};
    return 0;
}

int timespec_get(struct pair *now, int base) { return clock_gettime(0, now) ? 0 : base; }

int gettimeofday(struct pair *now, void *zone) {
    if (now && !clock_gettime(0, now)) now->fraction /= 1000;
    return 0;
}

long time(long *result) {
    struct pair now;
    clock_gettime(0, &now);
    return result ? *result = now.seconds : now.seconds;
}

long clock(void) { return board == &absent ? NEXT_OF(clock)() : nanoseconds() / 1000; }

/* Inside a namespace every run would have nearly the same pid. This one belongs to no process. */
static int invented_pid(void) { return 5000000 + board->clock % 1000000000; }
int getpid(void) { return board->compiled ? invented_pid() : syscall(SYS_getpid); }
int kill(int pid, int signal) { return syscall(SYS_kill, pid == invented_pid() ? syscall(SYS_getpid) : pid, signal); }

long getrandom(void *buffer, size_t size, unsigned flags) {
    if (board == &absent) return syscall(SYS_getrandom, buffer, size, flags);
    fill_with_noise(buffer, size);
    return size;
}

int getentropy(void *buffer, size_t size) { return getrandom(buffer, size, 0) < 0 ? -1 : 0; }
void arc4random_buf(void *buffer, size_t size) { getrandom(buffer, size, 0); }
uint32_t arc4random(void) { uint32_t n; getrandom(&n, sizeof n, 0); return n; }
uint32_t arc4random_uniform(uint32_t bound) { return bound ? arc4random() % bound : 0; }
/* std::random_device::_M_getval */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return arc4random(); }

static void count_draw(void) {
    if (++draws == board->draw_budget) end_run(RAN_OUT_OF_DRAWS);
}

int rand(void) { count_draw(); return NEXT_OF(rand)(); }
long random(void) { count_draw(); return NEXT_OF(random)(); }
void srand(unsigned seed) { board->seedings++; NEXT_OF(srand)(seed); }

/* Sleeps */

static int pass_time(int64_t seconds, int64_t fraction) {
    int64_t n = (seconds < 0 ? 0 : seconds > 100000 ? 100000 : seconds) * SECOND + fraction;
    elapsed += n;
    /* sleep(500), meant as milliseconds, is no hang; a month of it is. */
    if ((board->slept += n) > 30 * 86400LL * SECOND && board != &absent) end_run(SLEPT_TOO_LONG);
    return 0;
}

unsigned sleep(unsigned seconds) { return pass_time(seconds, 0); }
int usleep(unsigned micro) { return pass_time(0, micro * 1000LL); }
int nanosleep(const struct pair *span, struct pair *left) { return pass_time(span->seconds, span->fraction); }

int clock_nanosleep(int id, int absolute, const struct pair *until, struct pair *left) {
    struct pair now = {0, 0};
    if (absolute) clock_gettime(id, &now);
    if (until->seconds < now.seconds) return 0;
    return pass_time(until->seconds - now.seconds, until->fraction - now.fraction);
}

/* Console commands, files and comparisons */

int system(const char *command) {
    static const char *const harmless[] = {"pause", "color", "title", "mode ", "chcp", "timeout ", "sleep ", "read "};
    if (command && (starts_with(command, "cls") || starts_with(command, "clear"))) {
        NEXT(int, fflush, FILE *)(stdout);
        syscall(SYS_write, 1, "\033[H\033[2J", 7);
        return 0;
    }
    for (size_t i = 0; command && i < sizeof harmless / sizeof *harmless; i++)
        if (starts_with(command, harmless[i])) return 0;
    return NEXT_OF(system)(command);
}

static int is_noise_device(const char *path) {
    return board != &absent && path && (starts_with(path, "/dev/urandom") || starts_with(path, "/dev/random"));
}

static int open_noise(void) {
    int ends[2];
    char noise[4096];
    if (syscall(SYS_pipe2, ends, 0)) return -1;
    fill_with_noise(noise, sizeof noise);
    syscall(SYS_write, ends[1], noise, sizeof noise);
    syscall(SYS_close, ends[1]);
    return ends[0];
}

int open(const char *path, int flags, int mode) {
    return is_noise_device(path) ? open_noise() : NEXT_OF(open)(path, flags, mode);
}

/* A file that cannot be read is taken to be the one that the program was given under another name,
   unless it is named like an output, whose absence a program may only be testing. */
static int take_stand_in(const char *path, const char *mode) {
    if (!path || !*board->stand_in || *mode != 'r' || (errno != ENOENT && errno != EACCES)) return 0;
    const char *name = path;
    for (const char *p = path; *p; p++)
        if (*p == '/' || *p == '\\') name = p + 1;
    for (const char *p = name; *p; p++)
        if (starts_with(p, "out")) return 0;
    size_t i = 0;
    for (; path[i] && i < sizeof board->missed - 1; i++) board->missed[i] = path[i];
    board->missed[i] = 0;
    return 1;
}

FILE *fopen(const char *path, const char *mode) {
    if (is_noise_device(path)) return NEXT(FILE *, fdopen, int, const char *)(open_noise(), "r");
    FILE *file = NEXT_OF(fopen)(path, mode);
    return !file && take_stand_in(path, mode) ? NEXT_OF(fopen)(board->stand_in, mode) : file;
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }

int strcmp(const char *a, const char *b) { board->comparisons++; return NEXT_OF(strcmp)(a, b); }
int strncmp(const char *a, const char *b, size_t n) { board->comparisons++; return NEXT_OF(strncmp)(a, b, n); }
int strcasecmp(const char *a, const char *b) { board->comparisons++; return NEXT_OF(strcasecmp)(a, b); }

/* Leaks. The check costs more than a whole run, so it is made only if a block is outstanding. */

int __sanitizer_install_malloc_and_free_hooks(void (*)(void *, size_t), void (*)(void *)) __attribute__((weak));
void __lsan_do_leak_check(void) __attribute__((weak));
int __cxa_atexit(void (*)(void *), void *, void *);

static void count_allocation(void *block, size_t size) { blocks++; }
static void count_release(void *block) { blocks--; }

static void check_leaks(void *unused) {
    if (!blocks) return;
    NEXT(int, fflush, FILE *)(NULL);
    __lsan_do_leak_check();
}

static void watch_leaks(void) {
    static char input[1024], output[1024];
    enum { LINE_BUFFERED = 1 };
    int (*set_buffer)(FILE *, char *, int, size_t) = dlsym(RTLD_NEXT, "setvbuf");
    set_buffer(stdin, input, LINE_BUFFERED, sizeof input);
    set_buffer(stdout, output, LINE_BUFFERED, sizeof output);
    __cxa_atexit(check_leaks, NULL, NULL);
    __sanitizer_install_malloc_and_free_hooks(count_allocation, count_release);
}

/* Starting a run */

static int call_function(int argc, char **argv, char **env) {
    long a[MAX_ARGUMENTS];
    for (int i = 0; i < MAX_ARGUMENTS; i++) a[i] = board->is_pointer[i] ? (long)(board->memory[i] + PAD) : board->values[i];
    srand(board->clock);
    board->result = ((long (*)(long, long, long, long, long, long))board->function)(a[0], a[1], a[2], a[3], a[4], a[5]);
    end_run(RETURNED);
    return 0;
}

/* serve returns in each child. A reply is the child's status, its peak memory, and whether it left processes behind. */
static void serve(void) {
    enum { SET_CHILD_SUBREAPER = 36, NO_HANG = 1 };
    int (*fork_process)(void) = dlsym(RTLD_NEXT, "fork");
    syscall(SYS_prctl, SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    /* These look their next functions up here, not in every run. Seed 1 is the state that a program starts with. */
    rand();
    srand(1);
    draws = board->seedings = 0;
    for (char request; syscall(SYS_read, SERVER_FD, &request, 1) == 1;) {
        int child = fork_process(), status = 0;
        if (child == 0) {
            syscall(SYS_close, SERVER_FD);
            return;
        }
        long usage[18] = {0};
        while (child > 0 && syscall(SYS_wait4, child, &status, 0, usage) < 0 && errno == EINTR) {}
        int64_t reply[] = {child < 0 ? -1 : status, usage[4], syscall(SYS_wait4, -1, NULL, NO_HANG, NULL) >= 0};
        syscall(SYS_write, SERVER_FD, reply, sizeof reply);
    }
    syscall(SYS_exit_group, 0);
}

static __attribute__((noinline)) void fill_stack(void) {
    volatile uint64_t below[8192];
    for (size_t i = 0; i < sizeof below / sizeof *below; i++) below[i] = 0x0101010101010101ULL * PATTERN;
}

static void attach(void) {
    if (syscall(SYS_fcntl, BOARD_FD, F_GET_SEALS) <= 0) return;
    struct board *shared = (void *)syscall(SYS_mmap, 0L, sizeof *shared, 3L, (long)MAP_SHARED, (long)BOARD_FD, 0L);
    if (shared != (void *)-1 && shared->magic == MAGIC) board = shared;
}

typedef int main_function(int, char **, char **);

/* This runs before the program's own constructors, so each forked run gets them afresh. */
int __libc_start_main(main_function *main, int argc, char **argv, void *init, void *fini, void *loader_fini, void *stack_end) {
    enum { PERTURB = -6 };
    __typeof__(__libc_start_main) *start = NEXT_OF(__libc_start_main);
    attach();
    if (board->compiled) {
        int (*set_malloc_option)(int, int) = dlsym(RTLD_NEXT, "mallopt");
        syscall(SYS_close, BOARD_FD);
        if (__lsan_do_leak_check) watch_leaks();
        set_malloc_option(PERTURB, 0); /* sets malloc up once, before the forks */
        fill_stack();
        if (syscall(SYS_fcntl, SERVER_FD, F_GETFD) >= 0) serve();
        if (board->fill_heap) set_malloc_option(PERTURB, PATTERN ^ 0xFF);
        if (board->function) main = call_function;
    }
    board->started = 1;
    errno = 0;
    return start(main, argc, argv, init, fini, loader_fini, stack_end);
}
