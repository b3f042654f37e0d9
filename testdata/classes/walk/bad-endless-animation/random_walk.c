#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define OK 1
#define BLOCKED 0

int randMove(char scr[10][10], int head[2], char seg) {
    const char *dirs = "wasdwas" + rand() % 4;
    for (int i = 0; i < 4; i++) {
        int y = head[0] + (dirs[i] == 's') - (dirs[i] == 'w');
        int x = head[1] + (dirs[i] == 'd') - (dirs[i] == 'a');
        if (x >= 0 && y >= 0 && x < 10 && y < 10 && scr[y][x] == '.') {
            scr[y][x] = seg;
            head[0] = y; head[1] = x;
            return OK;
        }
    }
    return BLOCKED;
}

int main() {
    char scr[10][10];
    int seed;
    printf("Seed: ");
    scanf("%d", &seed);
    srand(seed);
    while (1) { // ctrl-c to quit
        int head[2] = {0, 0};
        char seg = 'B';
        memset(scr, '.', 100);
        scr[0][0] = 'A';
        while (seg <= 'Z' && randMove(scr, head, seg) == OK) seg++;
        printf("\033[2J\033[1;1H");
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 10; x++) printf("%c ", scr[y][x]);
            printf("\n");
        }
        usleep(400000);
    }
}
