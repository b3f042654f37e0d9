/* How the runtime reaches the C library.

   A student's globals may be called read or fork, and would win over the C library's. So the runtime reaches the
   library only through NEXT, NEXT_OF, syscall and reserved names. */
#include <dlfcn.h>
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <linux/fcntl.h>
#include <linux/mman.h>

/* The library's other headers are left out: they would declare our hooks with other types. */
long syscall(long, ...);
typedef struct stream FILE;
extern FILE *stdin, *stdout;

/* NEXT is the library's function with this result, name and parameters. It is looked up on first use. */
#define NEXT(result, name, ...) ({          \
    static result (*next)(__VA_ARGS__);     \
    if (!next)                              \
        next = dlsym(RTLD_NEXT, #name);     \
    next;                                   \
})

/* NEXT_OF is the library's function that a hook stands in for. */
#define NEXT_OF(hook) ({                    \
    static __typeof__(hook) *next;          \
    if (!next)                              \
        next = dlsym(RTLD_NEXT, #hook);     \
    next;                                   \
})

#define LENGTH(array) (sizeof(array) / sizeof *(array))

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
