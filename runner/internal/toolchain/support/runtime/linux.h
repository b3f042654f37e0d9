/* On Linux a hook is a function with the name of one in the C library. LD_PRELOAD puts it first. */
#include <dlfcn.h>
#include <linux/fcntl.h>

#define HOOK(result, name, ...) result name(__VA_ARGS__)

/* The library's functions are looked up on first use. */
#define LOOKED_UP(type, name) ({            \
    static __typeof__(type) *next;          \
    if (!next)                              \
        next = dlsym(RTLD_NEXT, name);      \
    next;                                   \
})
#define NEXT_OF(name) LOOKED_UP(name, #name)
#define NEXT(result, name, ...) LOOKED_UP(result(__VA_ARGS__), #name)

long syscall(long, ...);
extern FILE *stdin, *stdout;

#define SYS_end_process SYS_exit_group
#define SYS_read_at SYS_pread64

enum { REAL_TIME_CLOCK = 0, MONOTONIC_CLOCK = 1, COARSE_REAL_TIME_CLOCK = 5 };
enum { PROCESS_CPU_CLOCK = 2, THREAD_CPU_CLOCK = 3 };
static const unsigned long COUNT_UNREAD_BYTES = 0x541B; /* FIONREAD */
