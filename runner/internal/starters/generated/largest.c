#include <stdio.h>

int main(void) {
    int count, largest = 0, place = 0;
    printf("How many numbers? ");
    if (scanf("%d", &count) != 1) return 1;
    printf("The numbers: ");
    for (int i = 1; i <= count; i++) {
        int number;
        if (scanf("%d", &number) != 1) return 1;
        if (i == 1 || number > largest) {
            largest = number;
            place = i;
        }
    }
    printf("The largest is %d, first at place %d.\n", largest, place);
    return 0;
}
