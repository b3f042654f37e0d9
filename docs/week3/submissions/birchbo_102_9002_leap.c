#include <stdio.h>

int main(void) {
    int y;
    printf("Year: ");
    scanf("%d", &y);
    if (y % 4 == 0)
        printf("leap\n");
    else
        printf("common\n");
    return 0;
}
