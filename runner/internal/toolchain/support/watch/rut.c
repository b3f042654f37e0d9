/* A rut is a loop that gets nowhere: each of its comparisons has the same operands every time round, and none of its
   pointers moves. Slow work is never in one for long, since it has a counter or an iterator that it compares.

   This is a part of loop.c. gcc makes the program call us with the operands of each comparison, but not with pointers,
   so those are looked for on the stack. */
#include <errno.h>
#include <signal.h>
#include <sys/auxv.h>
#include <sys/time.h>
#include <ucontext.h>

static const char RUT_REPORT[] = ".playmark-rut";

enum { SITES = 1 << 12, STACK_WORDS = 1 << 15, SHORTEST_RUT = 1 << 20 };

/* Two comparisons that share a slot only make a rut look like progress. */
static struct {
    uint64_t left, right;
} last_operands[SITES];

static uint64_t rut_start, next_rut_report = SHORTEST_RUT;

/* The stack, as it was at one block early in the rut. */
static struct {
    const struct block *at;
    const uintptr_t *top;
    uintptr_t words[STACK_WORDS];
} earlier;

extern uintptr_t *__libc_stack_end;

static void leave_rut(void) {
    if (next_rut_report > SHORTEST_RUT)
        syscall(SYS_unlinkat, AT_FDCWD, RUT_REPORT, 0);
    rut_start = step;
    next_rut_report = SHORTEST_RUT;
    earlier.at = NULL;
}

static void note_operands(uintptr_t site, uint64_t left, uint64_t right) {
    __typeof__(*last_operands) *last = &last_operands[site % SITES];
    if (last->left != left || last->right != right)
        leave_rut();
    last->left = left;
    last->right = right;
}

static uint64_t bits_of(double number) {
    return (union { double number; uint64_t bits; }){number}.bits;
}

#define SITE (uintptr_t)__builtin_return_address(0)
#define WATCH_INTEGERS(name, type) \
    void __sanitizer_cov_trace_##name(type left, type right) { note_operands(SITE, left, right); }
#define WATCH_REALS(name, type) \
    void __sanitizer_cov_trace_##name(type left, type right) { note_operands(SITE, bits_of(left), bits_of(right)); }

WATCH_INTEGERS(cmp1, uint8_t)
WATCH_INTEGERS(cmp2, uint16_t)
WATCH_INTEGERS(cmp4, uint32_t)
WATCH_INTEGERS(cmp8, uint64_t)
WATCH_INTEGERS(const_cmp1, uint8_t)
WATCH_INTEGERS(const_cmp2, uint16_t)
WATCH_INTEGERS(const_cmp4, uint32_t)
WATCH_INTEGERS(const_cmp8, uint64_t)
WATCH_REALS(cmpf, float)
WATCH_REALS(cmpd, double)

void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {
    note_operands(SITE, value, 0);
}

static int is_address(uintptr_t word) {
    unsigned char is_resident;
    int saved = errno;
    int is_mapped = syscall(SYS_mincore, word - word % getauxval(AT_PAGESZ), 1L, &is_resident) == 0;
    errno = saved;
    return is_mapped;
}

static int has_moved_a_pointer(void) {
    for (ptrdiff_t i = 0; i < __libc_stack_end - earlier.top; i++) {
        if (earlier.top[i] != earlier.words[i] && is_address(earlier.top[i]) && is_address(earlier.words[i]))
            return 1;
    }
    return 0;
}

static void keep_stack(const struct block *block, const uintptr_t *top) {
    if (top > __libc_stack_end || __libc_stack_end - top > STACK_WORDS)
        return;
    earlier.at = block;
    earlier.top = top;
    __builtin_memcpy(earlier.words, top, (__libc_stack_end - top) * sizeof *top);
}

static void write_rut(uint64_t length, uint64_t identity) {
    int file = create_file(RUT_REPORT);
    write_number(file, length, ' ');
    write_number(file, identity, '\n');
    syscall(SYS_close, file);
}

/* A rut is known again by the sum of its blocks' addresses. */
static void report_rut(void) {
    uint64_t sum = 0;
    for (size_t i = 0; i < known_count; i++) {
        if (known[i]->last_step > step - SHORTEST_RUT / 2)
            sum += known[i]->address;
    }
    write_rut(step - rut_start, sum);
}

/* watch_for_rut is called at each step, and reports whenever a rut has doubled in length. */
static void watch_for_rut(const struct block *block) {
    const uintptr_t *top = (const uintptr_t *)block->frame;
    uint64_t length = step - rut_start;
    if (length == SHORTEST_RUT / 2)
        keep_stack(block, top);

    int is_at_same_point = block == earlier.at && top == earlier.top;
    if (length < next_rut_report || !is_at_same_point)
        return;
    if (has_moved_a_pointer()) {
        leave_rut();
        return;
    }
    report_rut();
    next_rut_report *= 2;
}

/* gcc puts no call into "for (;;);". A timer finds the program in its own code, time after time, without a new step. */

static uintptr_t interrupted_at(const ucontext_t *context) {
#if defined __x86_64__
    return context->uc_mcontext.gregs[REG_RIP];
#elif defined __aarch64__
    return context->uc_mcontext.pc;
#else
    return 0;
#endif
}

static void look_for_empty_loop(int signal, siginfo_t *info, void *context) {
    enum { ENOUGH_LOOKS = 5, EMPTY_LOOP = 1 };
    extern char __executable_start[], __etext[];
    static uint64_t step_at_last_look, looks_in_vain;

    uintptr_t place = interrupted_at(context);
    int is_own_code = place >= (uintptr_t)__executable_start && place < (uintptr_t)__etext;
    looks_in_vain = is_own_code && step == step_at_last_look ? looks_in_vain + 1 : 0;
    step_at_last_look = step;
    if (looks_in_vain == ENOUGH_LOOKS) {
        write_rut(UINT64_MAX, EMPTY_LOOP);
        syscall(SYS_exit_group, 1);
    }
}

__attribute__((constructor)) static void start_looking(void) {
    struct sigaction action = {.sa_sigaction = look_for_empty_loop, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(SIGVTALRM, &action, NULL);
    struct timeval often = {.tv_usec = 4000};
    syscall(SYS_setitimer, ITIMER_VIRTUAL, &(struct itimerval){often, often}, NULL);
}
