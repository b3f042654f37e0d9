#include <stdio.h>
typedef enum { false, true } bool;
int count_rest();
int main() {
    printf("%d\n", count_rest(0));
    return 0;
}
int count_rest(int so_far) {
    bool ended = getchar() == EOF;
    return ended ? so_far : count_rest(so_far + 1);
}
