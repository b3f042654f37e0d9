#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char s[] = "0123456789";

int won() {
    for (int i = 0; i < 3; i++) {
        if (s[3*i+1] == s[3*i+2] && s[3*i+2] == s[3*i+3]) return 1;
        if (s[i+1] == s[i+4] && s[i+4] == s[i+7]) return 1;
    }
    return s[1] == s[5] && s[5] == s[9];
}

void draw() {
    for (int i = 1; i < 10; i += 3) printf("%c|%c|%c\n%s", s[i], s[i+1], s[i+2], i < 7 ? "-----\n" : "");
}

int main() {
    int c, turns = 0;
    srand(time(NULL));
    while (1) {
        draw();
        printf("Pick a square: ");
        if (scanf("%d", &c) != 1) return 0;
        if (c < 1 || c > 9 || s[c] > '9') { puts("Invalid move"); continue; }
        s[c] = 'X';
        if (won()) { draw(); puts("You win"); return 1; }
        if (++turns == 5) { draw(); puts("Tie"); return 0; }
        while (s[c] > '9') c = rand() % 9 + 1;
        s[c] = 'O';
        if (won()) { draw(); puts("You lose"); return 2; }
    }
}
