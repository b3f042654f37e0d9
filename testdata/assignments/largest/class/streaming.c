#include <stdio.h>

int main(void) {
    long long x, top = 0, sum = 0;
    int n, at = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n && scanf("%lld", &x) == 1; i++) {
        if (at == 0 || x > top) top = x, at = i;
        sum += x;
    }
    printf("largest %lld at %d, sum %lld\n", top, at, sum);
}
