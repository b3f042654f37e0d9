/* The runtime is preloaded into every marked program. It gives the program a clock and seed sources that repeat, skips
   sleeps that nothing could notice, and serves runs by forking just before main. It is preloaded rather than linked, so
   it cannot break a build or clash with a student's names.

   Its parts are compiled as this one unit, which is quicker and lets all but the hooks be static. A hook stands in for
   a function of the C library. Each part may use those above it. */
#define _GNU_SOURCE

#include "library.h"
#include "shared_memory.h"

#include "random.c"
#include "company.c"
#include "clock.c"
#include "sleep.c"
#include "deadlines.c"
#include "input.c"
#include "console.c"
#include "temporary.c"
#include "files.c"

#ifdef __APPLE__
#include "start_macos.c"
#else
#include "attributes.c"
#include "comparisons.c"
#include "leaks.c"
#include "fork_server.c"
#include "start.c"
#endif
