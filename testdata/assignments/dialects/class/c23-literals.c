#include <stdio.h>
int one(int) { return 1; }
int main() {
    int count = 0;
    switch (count) {
    case 0:
        int c;
        while ((c = getchar()) != EOF && count < 1'000) count += one(c);
    }
    printf("%d\n", count);
}
