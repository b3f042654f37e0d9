#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int read(void) {
    int value;
    printf("Read seed: ");
    scanf("%d", &value);
    return value;
}

void write(char v[10][10]) {
    for (int i = 0; i < 10; ++i, printf("\n"))
        for (int j = 0; j < 10; ++j)
            printf("%c ", v[i][j]);
}

int randMove(char v[10][10], int poz[2], char lit) {
    static const int di[] = {-1, 0, 1, 0}, dj[] = {0, -1, 0, 1};
    int found = 0, chosen = 0;
    for (int k = 0; k < 4; ++k) {
        int i = poz[0] + di[k], j = poz[1] + dj[k];
        if (i >= 0 && j >= 0 && i < 10 && j < 10 && v[i][j] == '.')
            if (rand() % ++found == 0)
                chosen = k;
    }
    if (found) {
        poz[0] += di[chosen];
        poz[1] += dj[chosen];
        v[poz[0]][poz[1]] = lit;
    }
    return found ? OK : BLOCKED;
}

int main() {
    char v[10][10];
    int poz[2] = {0, 0};
    srand(read());
    for (int i = 0; i < 10; ++i)
        for (int j = 0; j < 10; ++j)
            v[i][j] = '.';
    v[0][0] = 'A';
    for (char lit = 'B'; lit <= 'Z'; ++lit)
        if (randMove(v, poz, lit) == BLOCKED)
            break;
    write(v);
    return 0;
}
