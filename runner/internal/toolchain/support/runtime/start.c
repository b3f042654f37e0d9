/* The start of a run. */

typedef int main_function(int, char **, char **);

/* pointer_to returns what a pointer argument is passed as. Rows before and after its own lie in the padding. */
static long pointer_to(int argument) {
    enum { ROWS_BEFORE = 2, MAX_ROWS = 40 };
    static char *rows[MAX_ARGUMENTS][MAX_ROWS];

    char *content = shared->arguments[argument].content;
    int64_t row_size = shared->row_size[argument];
    if (row_size == 0)
        return (long)content;
    for (int i = 0; i < MAX_ROWS; i++)
        rows[argument][i] = content + (i - ROWS_BEFORE) * row_size;
    return (long)&rows[argument][ROWS_BEFORE];
}

/* call_function stands in for main, when playmark asks for one function to be run. */
static int call_function(int argc, char **argv, char **env) {
    long values[MAX_ARGUMENTS];
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        values[i] = shared->is_pointer[i] ? pointer_to(i) : shared->values[i];

    /* All six go in registers, so a function with fewer parameters just leaves the rest. */
    long (*function)(long, long, long, long, long, long) = (void *)shared->function;
    srand(shared->clock);
    shared->result = function(values[0], values[1], values[2], values[3], values[4], values[5]);
    end_run(FUNCTION_RETURNED);
    return 0;
}

/* fill_stack wipes what the loader left, so that a stray read finds the same on every run. */
static __attribute__((noinline)) void fill_stack(size_t bytes) {
    volatile uint64_t below[bytes / sizeof(uint64_t)];
    for (size_t i = 0; i < LENGTH(below); i++)
        below[i] = 0x0101010101010101ULL * UNSET_PATTERN;
}

static main_function *programs_main;

/* Pointers in the frames that have ended would make the blocks that a program has lost look as if still in use. */
static int run_main_and_wipe_stack(int argc, char **argv, char **env) {
    int exit_code = programs_main(argc, argv, env);
    fill_stack(8 << 10);
    return exit_code;
}

/* With a perturbing byte other than 0, malloc fills each new block with the complement of that byte. */
static void perturb_heap(int byte) {
    enum { PERTURB = -6 };
    NEXT(int, mallopt, int, int)(PERTURB, byte);
}

static void prepare_compiled_program(void) {
    syscall(SYS_close, SHARED_MEMORY_FD);
    if (is_sanitized())
        watch_leaks();
    perturb_heap(0); /* sets malloc up once, before the forks */
    fill_stack(64 << 10);

    if (is_asked_to_serve())
        serve_runs();

    /* From here on, this process is one run. */
    disguise_pid();
    if (shared->fill_heap)
        perturb_heap(UNSET_PATTERN ^ 0xFF);
    fill_stack(2 << 10); /* what the server's own calls left, so that a fork and a natural start find the same */
}

/* This runs before the program's own constructors, so each forked run gets them afresh. */
int __libc_start_main(main_function *main, int argc, char **argv,
                      void *init, void *fini, void *loader_fini, void *stack_end) {
    __typeof__(__libc_start_main) *start = NEXT_OF(__libc_start_main);

    attach_shared_memory();
    note_working_folder();
    if (shared->compiled) {
        prepare_compiled_program();
        if (shared->function)
            main = call_function;
        programs_main = main;
        if (is_sanitized())
            main = run_main_and_wipe_stack;
    }

    note_start();
    return start(main, argc, argv, init, fini, loader_fini, stack_end);
}
