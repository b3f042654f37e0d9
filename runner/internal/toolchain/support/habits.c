/* Functions that Windows compilers have. All are weak, so that a student's own definitions win. */
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include "windows.h"

#define WEAK __attribute__((weak))
#define ALSO(name, original) extern __typeof__(original) name __attribute__((weak, alias(#original)))

/* A key is typed as a line: Enter counts only on its own. Like the real getch, this goes round stdio's buffer. */
static int read_key(void) {
    static char line[256];
    static long at, length;
    fflush(stdout);
    if (at == length) {
        at = 0;
        if ((length = syscall(SYS_read, 0, line, sizeof line)) <= 0) return length = 0, '\r';
        if (length > 1 && line[length - 1] == '\n') length--;
    }
    return line[at++] == '\n' ? '\r' : line[at - 1];
}
ALSO(getch, read_key);
ALSO(_getch, read_key);
ALSO(getche, read_key);
ALSO(_getche, read_key);
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }
WEAK void clrscr(void) { fputs("\033[H\033[2J", stdout); }
WEAK void gotoxy(int x, int y) { printf("\033[%d;%dH", y, x); }

WEAK void Sleep(DWORD milliseconds) { usleep(milliseconds * 1000); }
WEAK DWORD GetTickCount(void) { return clock(); }
WEAK HANDLE GetStdHandle(DWORD which) { return stdout; }
WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD at) { return printf("\033[%d;%dH", at.Y + 1, at.X + 1); }
WEAK BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
WEAK BOOL SetConsoleOutputCP(UINT page) { return 1; }
WEAK BOOL SetConsoleCP(UINT page) { return 1; }
WEAK BOOL SetConsoleTitle(const char *title) { return 1; }
WEAK BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }

WEAK int stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int _stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int strcmpi(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK char *strupr(char *text) { for (char *p = text; *p; p++) *p = toupper(*p); return text; }
WEAK char *strlwr(char *text) { for (char *p = text; *p; p++) *p = tolower(*p); return text; }
WEAK int fopen_s(FILE **file, const char *path, const char *mode) { return !(*file = fopen(path, mode)); }

/* The _s functions take a size after each %c, %s and %[, which the standard ones do not. */
static int scan(FILE *file, const char *text, const char *format, va_list arguments) {
    void *p[12] = {0};
    int n = 0;
    for (const char *f = format; n < 12 && (f = strchr(f, '%')); f++) {
        int stored = *++f != '*';
        if (!*(f += strspn(f, "*0123456789hlLjzt"))) break;
        if (*f == '%' || !stored) continue;
        p[n++] = va_arg(arguments, void *);
        if (strchr("cs[", *f)) va_arg(arguments, unsigned);
    }
#define POINTERS p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11]
    return file ? fscanf(file, format, POINTERS) : sscanf(text, format, POINTERS);
}

#define SCAN(file, text) { va_list a; va_start(a, format); int n = scan(file, text, format, a); va_end(a); return n; }
WEAK int scanf_s(const char *format, ...) SCAN(stdin, NULL)
WEAK int fscanf_s(FILE *file, const char *format, ...) SCAN(file, NULL)
WEAK int sscanf_s(const char *text, const char *format, ...) SCAN(NULL, text)
