#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int mozhno[101];

void granicy(void) {
    int a = 1, b = 100;
    while (!mozhno[a]) a++;
    while (!mozhno[b]) b--;
    printf("Мимо! Осталось: %d..%d\n", a, b);
}

int main(void) {
    int x, k = 0;
    srand(time(NULL));
    int s = rand() / 7 % 100 + 1;
    for (int i = 1; i <= 100; i++) mozhno[i] = 1;
    printf("Угадайте число от 1 до 100 за 10 попыток.\n> ");
    while (scanf("%d", &x) == 1) {
        if (x < 1 || x > 100) { printf("Ошибка ввода\n> "); continue; }
        k++;
        if (x == s) { printf("Верно! Попыток: %d\n", k); break; }
        if (k == 10) { printf("Увы, ответ - %d\n", s); break; }
        for (int i = 1; i <= 100; i++)
            if ((x < s && i <= x) || (x > s && i >= x)) mozhno[i] = 0;
        granicy();
        printf("> ");
    }
    return 0;
}
