#include <stdio.h>

int main(void) {
    int n, a[20], best = 0;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        sum += a[i];
    }
    for (int i = 1; i < n; i++)
        if (a[i] >= a[best]) best = i;
    printf("largest %d at %d, sum %lld\n", a[best], best + 1, sum);
    return 0;
}
