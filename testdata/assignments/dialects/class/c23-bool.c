#include <stdio.h>
bool is_letter(int c) { return c != EOF; }
int main() {
    int count = 0;
    while (true) {
        if (!is_letter(getchar())) break;
        count++;
    }
    printf("%d\n", count);
}
