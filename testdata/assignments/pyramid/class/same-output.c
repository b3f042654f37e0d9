#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char word[32];
    int n;
    do {
        printf("Height: ");
        n = scanf("%31s", word) == 1 ? atoi(word) : 1;
    } while (n < 1 || n > 8);
    for (int i = 1; i <= n; i++)
        printf("%*.*s \n", n, i, "########");
}
