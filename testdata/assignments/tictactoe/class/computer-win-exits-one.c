#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char c[] = "123456789";

int same(int i, int j, int k) { return c[i] == c[j] && c[j] == c[k]; }
int over(void) {
    return same(0,1,2) || same(3,4,5) || same(6,7,8) || same(0,3,6) ||
           same(1,4,7) || same(2,5,8) || same(0,4,8) || same(2,4,6);
}

int main(void) {
    srand(time(NULL));
    for (int turn = 0; turn < 9; turn++) {
        int n;
        if (turn % 2) {
            do n = rand() % 9 + 1; while (c[n-1] > '9');
        } else {
            printf("X> ");
            while (1) {
                if (scanf("%d", &n) != 1) return 0;
                if (n >= 1 && n <= 9 && c[n-1] <= '9') break;
                printf("Not allowed.\nX> ");
            }
        }
        c[n-1] = turn % 2 ? 'O' : 'X';
        printf("\n%c | %c | %c\n%c | %c | %c\n%c | %c | %c\n", c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8]);
        if (over()) { printf("%c is the winner!\n", c[n-1]); return 1; }
    }
    puts("Nobody wins.");
    return 0;
}
