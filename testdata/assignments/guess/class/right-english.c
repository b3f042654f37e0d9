#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int low = 1, high = 100, tries = 0, guess;
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    printf("I picked a number from 1 to 100. You get 10 tries.\n");
    while (1) {
        printf("Guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        if (guess < 1 || guess > 100) {
            printf("%d is not in 1-100, you still have %d tries.\n", guess, 10 - tries);
            continue;
        }
        tries++;
        if (guess == secret) {
            printf("You got it! Tries: %d\n", tries);
            return 0;
        }
        if (tries == 10) {
            printf("No one wins every time. It was %d.\n", secret);
            return 0;
        }
        if (guess < secret && guess >= low) low = guess + 1;
        if (guess > secret && guess <= high) high = guess - 1;
        printf("Too %s. Try %d-%d.\n", guess < secret ? "low" : "high", low, high);
    }
}
