#include <stdio.h>

int main(void)
{
    int n = 0;
    while (n < 1 || n > 8) {
        printf("Height? ");
        scanf("%d", &n);
    }
    for (int i = 1; i <= n; i++)
        printf("%*.*s\n", n, i, "########");
}
