#include <stdio.h>
main() {
    char text[100];
    scanf("%s", &text);
    show((int)sqrt(strlen(text) * strlen(text)));
}
show(count) int count; { printf("%d\n", count); }
