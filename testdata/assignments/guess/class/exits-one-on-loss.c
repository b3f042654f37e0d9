#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int lo = 1, hi = 100, n = 0, g;
    srand(time(NULL));
    int answer = rand() % 100 + 1;
    puts("Can you find my number?");
    while (scanf("%d", &g) == 1) {
        if (g < 1 || g > 100) { puts("Keep it from 1 to 100."); continue; }
        n++;
        if (g == answer) { printf("Yes! That took %d.\n", n); return EXIT_SUCCESS; }
        if (n == 10) break;
        if (g < answer && g >= lo) lo = g + 1;
        if (g > answer && g <= hi) hi = g - 1;
        printf("lowest=%d, highest=%d\n", lo, hi);
    }
    printf("Sorry, I had %d.\n", answer);
    return EXIT_FAILURE;
}
