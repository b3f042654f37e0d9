/* Its calls fit the usual stack, but not with the sanitizers' larger frames. */
#include "adding.h"

static int depth(int left) {
    int one[2] = {left, 1}, two[2] = {1, 1}, three[2] = {0, 0};
    return left ? one[1] * two[0] + three[0] + depth(left - 1) : 0;
}

int main(void) {
    show(add_up(nothing, nothing) + depth(100000) - 100000);
}
