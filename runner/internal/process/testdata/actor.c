/* Plays the part that its first argument names, so that one build serves many tests. */
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char **arguments;

long stamp(char *cells, int at) {
    cells[at] = '#';
    return at + 1;
}

static void measure_lines(void) {
    static char line[32768];
    printf("? ");
    while (fgets(line, sizeof line, stdin))
        printf("%zu\n? ", strlen(line) - 1);
    puts("bye");
}

static void poll_for_input(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    poll(&input, 1, -1);
    puts("ready");
}

static void copy_file(void) {
    FILE *from = fopen(arguments[2], "r");
    if (!from) {
        puts("cannot read");
        return;
    }
    FILE *to = fopen("copy.txt", "w");
    for (int c = getc(from); c != EOF; c = getc(from))
        putc(c, to);
}

static void show_seeds(void) {
    long start = time(NULL);
    srand(start);
    sleep(60);
    printf("%ld %ld\n", start, (long)time(NULL));

    unsigned noise = 0;
    fread(&noise, sizeof noise, 1, fopen("/dev/urandom", "r"));
    printf("%u\n", noise);
}

static void exit_with_3(void) { exit(3); }
static void crash(void) { stamp(NULL, 0); }
static void spin(void) { for (;;) {} }
static void block(void) { for (;;) pause(); }
static void sleep_on(void) { for (;;) sleep(3600); }
static void draw(void) { for (;;) rand(); }
static void flood(void) { for (;;) puts("again and again"); }

static void animate(void) {
    for (;;) {
        puts("one more frame of the animation");
        sleep(1);
    }
}

static void insist(void) {
    char key;
    while (read(STDIN_FILENO, &key, 1) < 1) {}
}

static void write_sparse_file(void) {
    ftruncate(fileno(fopen("large", "w")), 32 << 20);
}

static void *idle(void *unused) {
    block();
    return NULL;
}

static void start_threads(void) {
    for (int i = 0; i < 100; i++) {
        pthread_t thread;
        pthread_create(&thread, NULL, idle, NULL);
    }
    block();
}

static void start_processes(void) {
    for (int i = 0; i < 100 && fork() > 0; i++) {}
    block();
}

static void hoard(void) {
    enum { SIZE = 80 << 20 };
    memset(malloc(SIZE), 1, SIZE);
}

static void hoard_and_wait(void) {
    hoard();
    block();
}

static const struct {
    const char *name;
    void (*play)(void);
} parts[] = {
    {"measure", measure_lines}, {"poll", poll_for_input}, {"copy", copy_file}, {"seed", show_seeds},
    {"exit", exit_with_3}, {"crash", crash}, {"abort", abort}, {"spin", spin}, {"block", block},
    {"sleep", sleep_on}, {"draw", draw}, {"flood", flood}, {"animate", animate}, {"insist", insist},
    {"sparse", write_sparse_file}, {"threads", start_threads}, {"processes", start_processes}, {"hoard", hoard},
    {"hoard and wait", hoard_and_wait},
};

int main(int argc, char **argv) {
    arguments = argv;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strcmp(parts[i].name, argv[1]) == 0)
            parts[i].play();
    }
    return 0;
}
