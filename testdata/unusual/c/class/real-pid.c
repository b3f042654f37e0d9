/* It looks itself up by its pid, which works only when the run is repeated without the shortcuts. */
#include <unistd.h>

#include "adding.h"

int main(void) {
    int sum = add_up(nothing, nothing);
    show(getpgid(getpid()) < 0 ? -1 : sum);
}
