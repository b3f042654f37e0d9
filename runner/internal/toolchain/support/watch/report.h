/* The file in which a watcher tells playmark what it saw. */
#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

long syscall(long, ...);

static int open_report(void) {
    return syscall(SYS_openat, AT_FDCWD, ".playmark-watch", O_WRONLY | O_CREAT | O_TRUNC, 0666);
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
