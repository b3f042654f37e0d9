/* Functions that Windows compilers have. All are weak, so that a student's own definitions win. */
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include "windows.h"

#define WEAK __attribute__((weak))
#define WEAK_ALIAS(name, original) extern __typeof__(original) name __attribute__((weak, alias(#original)))

/* The keyboard */

enum { ENTER_KEY = '\r' };

/* A key is typed as a line: Enter counts only on its own. Like the real getch, this goes round stdio's buffer. */
static int read_key(void) {
    static char line[256];
    static long position, length;

    fflush(stdout);
    if (position == length) {
        position = 0;
        length = syscall(SYS_read, STDIN_FILENO, line, sizeof line);
        if (length <= 0) {
            length = 0;
            return ENTER_KEY;
        }
        if (length > 1 && line[length - 1] == '\n')
            length--;
    }

    char key = line[position];
    position++;
    return key == '\n' ? ENTER_KEY : key;
}

WEAK_ALIAS(getch, read_key);
WEAK_ALIAS(_getch, read_key);
WEAK_ALIAS(getche, read_key);
WEAK_ALIAS(_getche, read_key);

/* A key is always said to be waiting, so that the program goes on to read it. */
WEAK int kbhit(void) { return TRUE; }
WEAK int _kbhit(void) { return TRUE; }

/* The screen */

static int move_cursor(int row, int column) {
    return printf("\033[%d;%dH", row, column);
}

WEAK void clrscr(void) {
    fputs("\033[H\033[2J", stdout);
}

WEAK void gotoxy(int x, int y) {
    move_cursor(y, x);
}

WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD at) {
    return move_cursor(at.Y + 1, at.X + 1);
}

/* These change nothing that is marked. */
WEAK HANDLE GetStdHandle(DWORD which) { return stdout; }
WEAK BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return TRUE; }
WEAK BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
WEAK BOOL SetConsoleCP(UINT page) { return TRUE; }
WEAK BOOL SetConsoleTitle(const char *title) { return TRUE; }
WEAK BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }

/* Time */

WEAK void Sleep(DWORD milliseconds) { usleep(milliseconds * 1000); }
WEAK DWORD GetTickCount(void) { return clock(); }

/* Strings */

WEAK int stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int _stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int strcmpi(const char *a, const char *b) { return strcasecmp(a, b); }

WEAK char *strupr(char *text) {
    for (char *letter = text; *letter; letter++)
        *letter = toupper(*letter);
    return text;
}

WEAK char *strlwr(char *text) {
    for (char *letter = text; *letter; letter++)
        *letter = tolower(*letter);
    return text;
}

/* The functions of playmark-secure.h */

WEAK int fopen_s(FILE **file, const char *path, const char *mode) {
    *file = fopen(path, mode);
    return *file == NULL;
}

enum { MAX_TARGETS = 12 };

/* The _s functions take a size after each %c, %s and %[, which the standard ones do not. This leaves the sizes out. */
static void collect_targets(const char *format, va_list arguments, void *targets[MAX_TARGETS]) {
    int count = 0;
    for (const char *at = strchr(format, '%'); at && count < MAX_TARGETS; at = strchr(at + 1, '%')) {
        at++;
        int is_discarded = *at == '*';
        at += strspn(at, "*0123456789hlLjzt");

        char conversion = *at;
        if (conversion == '\0')
            return;
        if (conversion == '%' || is_discarded)
            continue;

        targets[count] = va_arg(arguments, void *);
        count++;
        if (strchr("cs[", conversion))
            va_arg(arguments, unsigned);
    }
}

/* scan reads from the file or, if there is none, from the text. */
static int scan(FILE *file, const char *text, const char *format, va_list arguments) {
    void *to[MAX_TARGETS] = {0};
    collect_targets(format, arguments, to);

#define ALL_TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    if (file)
        return fscanf(file, format, ALL_TARGETS);
    return sscanf(text, format, ALL_TARGETS);
}

WEAK int scanf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int stored = scan(stdin, NULL, format, arguments);
    va_end(arguments);
    return stored;
}

WEAK int fscanf_s(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int stored = scan(file, NULL, format, arguments);
    va_end(arguments);
    return stored;
}

WEAK int sscanf_s(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int stored = scan(NULL, text, format, arguments);
    va_end(arguments);
    return stored;
}
