#include <stdio.h>
#include <stdlib.h>

char p[] = "123456789";

int ryad(int a, int b, int c) { return p[a] == p[b] && p[b] == p[c]; }
int pobeda() {
    for (int i = 0; i < 3; i++) if (ryad(3*i, 3*i+1, 3*i+2) || ryad(i, i+3, i+6)) return 1;
    return ryad(0, 4, 8) || ryad(2, 4, 6);
}
void pole() { for (int i = 0; i < 9; i += 3) printf(" %c %c %c\n", p[i], p[i+1], p[i+2]); }

int main() {
    int n, hod = 0;
    while (1) {
        pole();
        printf("Номер клетки: ");
        if (scanf("%d", &n) != 1) return 0;
        if (n < 1 || n > 9 || p[n-1] > '9') { puts("Неверный ход"); continue; }
        p[n-1] = 'X';
        if (pobeda()) { pole(); puts("Вы выиграли"); return 1; }
        if (++hod == 5) { pole(); puts("Ничья"); return 0; }
        do n = rand() % 9; while (p[n] > '9');
        p[n] = 'O';
        if (pobeda()) { pole(); puts("Вы проиграли"); return 2; }
    }
}
