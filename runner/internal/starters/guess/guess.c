#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = 1 + rand() % 100;
    int low = 1, high = 100, guesses = 0, guess;
    printf("I am thinking of a number from 1 to 100.\nYour guess? ");
    while (scanf("%d", &guess) == 1) {
        guesses++;
        if (guess == secret) {
            printf("Right! Guesses: %d\n", guesses);
            break;
        }
        if (guess < secret && guess >= low) low = guess + 1;
        if (guess > secret && guess <= high) high = guess - 1;
        printf("It is from %d to %d.\nYour guess? ", low, high);
    }
    return 0;
}
