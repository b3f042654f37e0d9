#include <stdio.h>

int main(void)
{
    char line[100];
    int height = 0;

    while (height < 1 || height > 8) {
        if (!fgets(line, sizeof line, stdin))
            return 1;
        if (sscanf(line, "%d", &height) != 1)
            height = 0;
    }
    for (int row = 1; row <= height; row++) {
        for (int column = height; column > 0; column--)
            putchar(column > row ? ' ' : '#');
        putchar('\n');
    }
    return 0;
}
