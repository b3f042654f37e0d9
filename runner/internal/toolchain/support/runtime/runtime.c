/* The runtime is preloaded into every marked program. It gives the program a clock and seed sources that repeat, makes
   sleeps instant, and serves runs by forking just before main. It is preloaded rather than linked, so it cannot break a
   build or clash with a student's names.

   Its parts are compiled as this one unit, which is quicker and lets all but the hooks be static. A hook is a function
   with the name of one in the C library, which it stands in for. Each part may use those above it. */
#define _GNU_SOURCE

#include "library.h"
#include "shared_memory.h"

#include "random.c"
#include "clock.c"
#include "console.c"
#include "files.c"
#include "comparisons.c"
#include "leaks.c"
#include "fork_server.c"
#include "start.c"
