#include <stdio.h>

int main(void) {
    int count, least, most;
    scanf("%d %d", &count, &least);
    most = least;
    for (int i = 1; i < count; i++) {
        int value;
        scanf("%d", &value);
        if (value < least) least = value;
        if (value > most) most = value;
    }
    printf("From %d to %d\n", least, most);
    return 0;
}
