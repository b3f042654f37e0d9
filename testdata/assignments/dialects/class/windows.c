#include <conio.h>
#include <stdio.h>
#include <string.h>
void main() {
    char text[100];
    bool read = scanf_s("%s", text, 100) == 1;
    if (read) printf("%d\n", (int)strlen(text));
}
