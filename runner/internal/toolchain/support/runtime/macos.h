/* On macOS a hook has a name of its own, and a table tells the loader which function it stands in for.
   Calls from this library itself go straight to the system's. */

#define SYSTEMS(result, name, ...) extern result systems_##name(__VA_ARGS__) __asm__("_" #name)

#define HOOK(result, name, ...)                                                                   \
    SYSTEMS(result, name, __VA_ARGS__);                                                           \
    static result hook_##name(__VA_ARGS__);                                                       \
    __attribute__((used, section("__DATA,__interpose")))                                          \
    static const void *const interpose_##name[] = {(void *)hook_##name, (void *)systems_##name};  \
    static result hook_##name(__VA_ARGS__)

#define NEXT_OF(name) systems_##name
#define NEXT(result, name, ...) ({ SYSTEMS(result, name, __VA_ARGS__); systems_##name; })

int syscall(int, ...);
extern FILE *stdin __asm__("___stdinp"), *stdout __asm__("___stdoutp");

#define SYS_end_process SYS_exit
#define SYS_read_at SYS_pread

enum { REAL_TIME_CLOCK = 0, MONOTONIC_CLOCK = 6, COARSE_REAL_TIME_CLOCK = REAL_TIME_CLOCK };
enum { PROCESS_CPU_CLOCK = 12, THREAD_CPU_CLOCK = 16 };
static const unsigned long COUNT_UNREAD_BYTES = 0x4004667f; /* FIONREAD */
enum { O_WRONLY = 1 };
