/* Written as for a Windows compiler. */
#include <stdio.h>
#include <Conio.h>
#include <windows.h>

char *strupr(char *text);

void main() {
    int letter = getch();
    int enter = getch();
    Sleep(5000);

    int first, last;
    char name[8];
    scanf_s("%d %*s %7s %% %d", &first, name, (unsigned)sizeof name, &last);
    printf("%d %d %d %s %d\n", letter, enter, first, strupr(name), last);
}
