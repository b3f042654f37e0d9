#include <stdio.h>
#include <stdlib.h>

int main() {
    int number = rand() % 100 + 1;
    int min = 1, max = 100, count = 0, g;
    printf("Welcome! Enter a guess: ");
    while (scanf("%d", &g) == 1) {
        if (g < 1 || g > 100) { printf("Invalid. Enter a guess: "); continue; }
        count++;
        if (g == number) { printf("Correct after %d guesses\n", count); break; }
        if (count == 10) { printf("The number was %d\n", number); break; }
        if (g < number && g >= min) min = g + 1;
        if (g > number && g <= max) max = g - 1;
        printf("Between %d and %d. Enter a guess: ", min, max);
    }
    return 0;
}
