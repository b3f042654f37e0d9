/* This is linked into a program that has hung before, which the compiler makes call us in each block of code.

   A program that is stuck enters no new blocks. So we count the steps since the last new one, and whenever that count
   has doubled, report the blocks that were entered since it last did. Nothing depends on a clock, so the report is
   the same on every run. Each line has a block's frame and its address. */
#define _GNU_SOURCE
#include "report.h"

enum { MAX_BLOCKS = 1 << 16, FIRST_REPORT = 1 << 8, LAST_REPORT = 1 << 26 };

struct block {
    uintptr_t address, frame;
    uint64_t last_step;
};

static struct block table[2 * MAX_BLOCKS];
static struct block *known[MAX_BLOCKS];
static size_t known_count;
static uint64_t step, last_news, next_report;
static __thread int is_main_thread;

#include "rut.c"

static void report_blocks_since(uint64_t first_step) {
    int file = open_report();
    for (size_t i = 0; i < known_count; i++) {
        if (known[i]->last_step > first_step) {
            write_number(file, known[i]->frame, ' ');
            write_number(file, known[i]->address, '\n');
        }
    }
    syscall(SYS_write, file, "end\n", 4);
    syscall(SYS_close, file);
}

static struct block *block_at(uintptr_t address) {
    size_t slot = address % (2 * MAX_BLOCKS);
    while (table[slot].address != address && table[slot].address != 0)
        slot = (slot + 1) % (2 * MAX_BLOCKS);

    if (table[slot].address == 0) {
        if (known_count == MAX_BLOCKS)
            syscall(SYS_exit_group, 1);
        table[slot].address = address;
        known[known_count++] = &table[slot];
        last_news = step;
        next_report = FIRST_REPORT;
    }
    return &table[slot];
}

void __sanitizer_cov_trace_pc(void) {
    if (step == 0)
        is_main_thread = 1;
    if (!is_main_thread)
        return;

    step++;
    struct block *block = block_at((uintptr_t)__builtin_return_address(0));
    block->frame = (uintptr_t)__builtin_frame_address(0);
    block->last_step = step;
    watch_for_rut(block);

    if (step - last_news < next_report)
        return;
    report_blocks_since(step - next_report / 2);
    if (next_report == LAST_REPORT)
        syscall(SYS_exit_group, 1);
    next_report *= 2;
}
