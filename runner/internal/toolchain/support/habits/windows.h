/* What beginners use of windows.h.
   Functions are only declared here, and defined weakly in habits.c, so that a student's own always win. */
#ifndef PLAYMARK_WINDOWS_H
#define PLAYMARK_WINDOWS_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned int DWORD, UINT;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define STD_OUTPUT_HANDLE 1
#define CP_UTF8 65001
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
HANDLE GetStdHandle(DWORD which);
BOOL SetConsoleCursorPosition(HANDLE console, COORD at);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colour);
BOOL SetConsoleOutputCP(UINT page);
BOOL SetConsoleCP(UINT page);
BOOL SetConsoleTitle(const char *title);
BOOL Beep(DWORD pitch, DWORD milliseconds);
#ifdef __cplusplus
}
#endif
#endif
