#include <stdio.h>
int main(void) {
    static char block[1 << 16];
    FILE *file = fopen("log.txt", "w");
    for (;;) fwrite(block, 1, sizeof block, file);
}
