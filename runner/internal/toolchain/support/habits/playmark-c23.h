/* The words that C23 adds, for a compiler that does not know them yet. */
#if defined __clang__ ? __clang_major__ < 15 : __GNUC__ < 13
#include <stdalign.h>
#include <stdbool.h>
#undef static_assert
#define static_assert _Static_assert
#define thread_local _Thread_local
#endif

#if defined __clang__ ? __clang_major__ < 16 : __GNUC__ < 13
#define nullptr ((void *)0)
#define typeof_unqual(x) __typeof__(((void)0, *(__typeof__(x) *)0))
#define unreachable() __builtin_unreachable()
typedef void *nullptr_t;
#endif

#if defined __clang__ ? __clang_major__ < 19 : __GNUC__ < 13
#define constexpr const
#endif
