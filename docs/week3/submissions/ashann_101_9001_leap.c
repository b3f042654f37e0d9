#include <stdio.h>

static int is_leap(int year) {
    return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
}

int main(void) {
    int year;
    printf("Please type a year > ");
    scanf("%d", &year);
    puts(is_leap(year) ? "leap" : "common");
    return 0;
}
