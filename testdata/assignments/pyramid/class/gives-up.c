#include <stdio.h>

int main(void)
{
    int n = 0;
    printf("Height: ");
    if (scanf("%d", &n) != 1 || n < 1 || n > 8) {
        puts("Invalid height.");
        return 0;
    }
    for (int i = 1; i <= n; i++)
        printf("%*.*s\n", n, i, "########");
}
