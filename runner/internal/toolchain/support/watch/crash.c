/* This library is preloaded into a program that has crashed before. At the crash it writes the program's name to a
   file, and then an address a line for each call that is under way, innermost first.

   A student's globals may have the names of library functions, so it uses few, and none that allocates. */
#define _GNU_SOURCE
#include <link.h>
#include <signal.h>
#include <unwind.h>

#include "report.h"

enum { MAX_FRAMES = 256 };

static int frames_seen;

static _Unwind_Reason_Code write_frame(struct _Unwind_Context *frame, void *file) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
    if (!is_exact)
        address--; /* a return address lies just after its call */

    uintptr_t program_start = _r_debug.r_map->l_addr;
    write_number(*(int *)file, address - program_start, '\n');
    frames_seen++;
    return frames_seen < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report_crash(int signal) {
    int file = open_report();
    _Unwind_Backtrace(write_frame, &file);
    syscall(SYS_exit_group, 1);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    static char room[1 << 16]; /* the program's own stack may be what ran out */
    stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
    sigaltstack(&stack, NULL);

    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction action = {.sa_handler = report_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
}
