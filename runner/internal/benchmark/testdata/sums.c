#include <stdio.h>

int main(void) {
    long a, b, c, d, e;
    while (scanf("%ld %ld %ld %ld %ld", &a, &b, &c, &d, &e) == 5) {
        printf("%ld\n", (a + b + c + d + e) % 1000);
    }
    return 0;
}
