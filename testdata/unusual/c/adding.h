/* The ordinary part of every program in the class. */
#include <stdio.h>

static inline void nothing(void) {}

static inline int ask(const char *prompt, void (*before_prompt)(void), void (*before_reading)(void)) {
    int number = 0;
    before_prompt();
    printf("%s", prompt);
    before_reading();
    scanf("%d", &number);
    return number;
}

static inline int add_up(void (*before_prompt)(void), void (*before_reading)(void)) {
    int sum = 0;
    for (int left = ask("How many? ", before_prompt, before_reading); left > 0; left--)
        sum += ask("Number: ", before_prompt, before_reading);
    return sum;
}

static inline void show(int sum) {
    printf("Sum: %d\n", sum);
}
