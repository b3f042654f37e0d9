/* The memory through which playmark sets a run up, and learns what happened in it.
   The type sharedMemory in package process mirrors it, field for field. */

enum { SHARED_MEMORY_FD = 3, MAX_ARGUMENTS = 6, ARGUMENT_SIZE = 1024, MAX_NAME = 256 };
enum outcome { RAN_OUT_OF_DRAWS = 1, SLEPT_TOO_LONG, FUNCTION_RETURNED };

/* What an unset variable holds, in each of its bytes. */
enum { UNSET_PATTERN = 0xFE };

static const int64_t MAGIC = 0x6b72616d79616c70;

struct shared_memory {
    /* playmark sets these before a run. */
    int64_t magic;
    int64_t clock;       /* the time at which the run starts, in seconds */
    int64_t draw_budget; /* how many calls of rand mean a hang, or 0 */
    int64_t small_draws; /* rand gives 15 bits, as on Windows */
    int64_t compiled;    /* the program is one C or C++ process, not an interpreter */
    int64_t fill_heap;
    int64_t natural;         /* sleeps are real, even if nothing seems able to notice them */
    int64_t real_world;      /* so are the pid and the rate of the clocks */
    int64_t sleep_allowance; /* up to which time of the run sleeps may be real, in nanoseconds */
    int64_t only_start;      /* the run ends before any code of the program's */
    int64_t lines_typed;     /* this one changes during the run */
    int64_t function; /* the address to call in place of main, or 0 */
    int64_t values[MAX_ARGUMENTS];
    int64_t is_pointer[MAX_ARGUMENTS];
    int64_t row_size[MAX_ARGUMENTS]; /* in bytes, for an argument that points to pointers to its rows, or 0 */
    char stand_in[MAX_NAME]; /* the file to open in place of one that is missing */

    /* The runtime sets these. */
    int64_t started;
    int64_t outcome;
    int64_t result;
    int64_t seedings;
    int64_t comparisons;
    int64_t took_shortcut; /* the program has met something that a natural run does otherwise */
    int64_t slept;         /* in nanoseconds, really or not */
    int64_t slept_really;
    int64_t has_company;   /* there is a thread, a child or a timer, which could act while the program waits */
    int64_t sleepers;      /* how many threads are in a real sleep now */
    char missed[MAX_NAME]; /* the name for which the stand-in was opened */

    /* What pointer arguments point to. The padding lets a stray index do no harm. */
    struct {
        char padding_before[ARGUMENT_SIZE], content[ARGUMENT_SIZE], padding_after[ARGUMENT_SIZE];
    } arguments[MAX_ARGUMENTS];
};

/* A process that was given no shared memory, such as one that the program starts, writes to this instead. */
static struct shared_memory detached;
static struct shared_memory *shared = &detached;

static int is_attached(void) {
    return shared != &detached;
}

static void attach_shared_memory(void) {
    int64_t magic = 0;
    syscall(SYS_read_at, SHARED_MEMORY_FD, &magic, sizeof magic, 0L);
    if (magic == MAGIC)
        shared = map_shared(SHARED_MEMORY_FD, sizeof *shared) ?: &detached;
}

static void note_start(void) {
    shared->started = 1;
    if (shared->only_start)
        syscall(SYS_end_process, 0);
    errno = 0;
}

static void end_run(enum outcome outcome) {
    shared->outcome = outcome;
    flush(stdout);
    syscall(SYS_end_process, 1);
}
