#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
#define BLOCKED 0

int randMove(char maze[10][10], int player[2], char crumb) {
    int rowStep[4] = {1, 0, 0, -1};
    int colStep[4] = {0, 1, -1, 0};
    int roll = rand() % 4;
    for (int i = 0; i < 4; i++) {
        int r = player[0] + rowStep[(roll + i) % 4];
        int c = player[1] + colStep[(roll + i) % 4];
        if (r < 0 || r > 9 || c < 0 || c > 9) {
            // off the edge
        } else if (maze[r][c] == '.') {
            maze[r][c] = crumb;
            player[0] = r;
            player[1] = c;
            return OK;
        }
    }
    return BLOCKED;
}

void playOnce(int seed) {
    char maze[10][10];
    int player[2] = {0, 0};
    srand(seed);
    memset(maze, '.', 100);
    maze[0][0] = 'A';
    for (char crumb = 'B'; crumb <= 'Z'; crumb++) {
        if (randMove(maze, player, crumb) == BLOCKED) break;
    }
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) printf("%c ", maze[r][c]);
        printf("\n");
    }
}

int main() {
    char answer;
    int seed;
    do {
        printf("Enter a seed: ");
        scanf("%d", &seed);
        playOnce(seed);
        printf("Walk again? (y/n) ");
        answer = 'n';
        scanf(" %c", &answer);
    } while (answer == 'y' || answer == 'Y');
    printf("Bye!\n");
    return 0;
}
