#include <stdio.h>

int main(void) {
    int n, a[20] = {0}, best = 1;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        sum += a[i];
    }
    if (n > 1 && a[0] >= a[1]) best = 0;
    for (int i = 2; i < n; i++)
        if (a[i] > a[best]) best = i;
    printf("largest %d at %d, sum %lld\n", a[best], best + 1, sum);
    return 0;
}
