#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0
#define SIDE 12

int randMove(char **maze, int *at, char letter) {
    static const int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
    int first = rand() % 4;
    for (int turn = 0; turn < 4; turn++) {
        int way = (first + turn) % 4;
        if (maze[at[0] + down[way]][at[1] + across[way]] == '.') {
            at[0] += down[way];
            at[1] += across[way];
            maze[at[0]][at[1]] = letter;
            return OK;
        }
    }
    return BLOCKED;
}

int main(void) {
    char **maze = malloc(SIDE * sizeof *maze);
    for (int r = 0; r < SIDE; r++) {
        maze[r] = malloc(SIDE);
        for (int c = 0; c < SIDE; c++)
            maze[r][c] = r == 0 || c == 0 || r == SIDE - 1 || c == SIDE - 1 ? '#' : '.';
    }

    int seed, at[2] = {1, 1};
    printf("Semente: ");
    scanf("%d", &seed);
    srand(seed);
    maze[1][1] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++)
        if (randMove(maze, at, letter) == BLOCKED)
            break;

    for (int r = 1; r < SIDE - 1; r++)
        for (int c = 1; c < SIDE - 1; c++)
            printf("%c%c", maze[r][c], c == SIDE - 2 ? '\n' : ' ');
    for (int r = 0; r < SIDE; r++)
        free(maze[r]);
    free(maze);
    return 0;
}
