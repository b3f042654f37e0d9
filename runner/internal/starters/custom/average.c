/* Reads numbers and prints their mean. */
#include <stdio.h>

double mean(const double values[], int count)
{
    double sum = 0;
    int i;

    for (i = 0; i < count; i++)
        sum += values[i];
    return sum / count;
}

int main(void)
{
    double values[100];
    int count = 0, i;

    printf("How many numbers? ");
    if (scanf("%d", &count) != 1 || count < 1 || count > 100) {
        printf("Nothing to average.\n");
        return 0;
    }
    for (i = 0; i < count; i++) {
        printf("Number %d: ", i + 1);
        scanf("%lf", &values[i]);
    }
    printf("Mean: %.2f\n", mean(values, count));
    return 0;
}
