/* Microsoft's additions to the standard headers. It is included first in a program that names one of them. */
#ifdef __cplusplus
extern "C" {
#endif
struct _IO_FILE;
typedef int errno_t;
int scanf_s(const char *format, ...);
int fscanf_s(struct _IO_FILE *file, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int fopen_s(struct _IO_FILE **file, const char *path, const char *mode);
#ifdef __cplusplus
}
#endif
#define printf_s printf
#define fprintf_s fprintf
#define _countof(array) (sizeof(array) / sizeof *(array))
#define strcpy_s(to, ...) ((void)strcpy(to, PLAYMARK_LAST(__VA_ARGS__)))
#define strcat_s(to, ...) ((void)strcat(to, PLAYMARK_LAST(__VA_ARGS__)))
#define PLAYMARK_LAST(...) PLAYMARK_SECOND(__VA_ARGS__, __VA_ARGS__, 0)
#define PLAYMARK_SECOND(a, b, ...) b
