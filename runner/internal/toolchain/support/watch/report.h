/* The file in which a watcher tells playmark what it saw. */
#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

long syscall(long, ...);

extern char *program_invocation_short_name;

static int create_file(const char *name) {
    return syscall(SYS_openat, AT_FDCWD, name, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

/* A report starts with the program's name, since a Makefile may build several. */
static int open_report(void) {
    int file = create_file(".playmark-watch");
    for (const char *at = program_invocation_short_name; *at; at++)
        syscall(SYS_write, file, at, 1);
    syscall(SYS_write, file, "\n", 1);
    return file;
}

static void write_number(int file, uint64_t number, char ending) {
    enum { DIGITS = 16 };
    char text[DIGITS + 1];
    for (int i = DIGITS - 1; i >= 0; i--) {
        text[i] = "0123456789abcdef"[number % 16];
        number /= 16;
    }
    text[DIGITS] = ending;
    syscall(SYS_write, file, text, sizeof text);
}
