/* How the runtime reaches the C library.

   A student's globals may be called read or fork, and would win over the C library's. So the runtime reaches the
   library only through NEXT, NEXT_OF, syscall and reserved names. The header of each system defines:

     HOOK(result, name, parameters...)   begins a function that stands in for the library's of that name;
     NEXT_OF(name)                       is the library's function behind such a hook;
     NEXT(result, name, parameters...)   is any other function of the library.

   The library's own headers are mostly left out: they would declare our hooks with other types. */
#include <errno.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

typedef struct stream FILE;

#ifdef __APPLE__
#include "macos.h"
#else
#include "linux.h"
#endif

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* EXTRA_ARGUMENT is the one argument that open and ioctl may have after their last named one. */
#define EXTRA_ARGUMENT(type, last) ({       \
    va_list rest;                           \
    va_start(rest, last);                   \
    type extra = va_arg(rest, type);        \
    va_end(rest);                           \
    extra;                                  \
})

enum { STANDARD_INPUT, STANDARD_OUTPUT };

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* flush writes out what a stream holds back; NULL means every stream. */
static void flush(FILE *stream) {
    NEXT(int, fflush, FILE *)(stream);
}

/* starts_with does not mind the case of letters. */
static int starts_with(const char *text, const char *prefix) {
    enum { LOWER_CASE_BIT = 32 };
    for (; *prefix; text++, prefix++) {
        int is_same = (*text | LOWER_CASE_BIT) == (*prefix | LOWER_CASE_BIT);
        if (*text == '\0' || !is_same)
            return 0;
    }
    return 1;
}

/* map_shared returns NULL if the file cannot be mapped for reading and writing. */
static void *map_shared(int fd, size_t size) {
    enum { READ_AND_WRITE = 3, SHARED = 1 };
    void *mapped = NEXT(void *, mmap, void *, size_t, int, int, int, long)(NULL, size, READ_AND_WRITE, SHARED, fd, 0);
    return mapped == (void *)-1 ? NULL : mapped;
}
