/* It clears the screen, colours its answer, rubs out a slip and holds the window open. */
#include <stdlib.h>

#include "adding.h"

int main(void) {
    system("cls");
    int sum = add_up(nothing, nothing);
    printf("\033[1;32mSun\bm:\033[0m %d\n", sum);
    getchar();
    getchar();
}
