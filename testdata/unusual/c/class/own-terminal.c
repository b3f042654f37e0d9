/* It opens the terminal by its name. */
#include "adding.h"

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    freopen("/dev/tty", "r", stdin);
    show(add_up(nothing, nothing));
}
