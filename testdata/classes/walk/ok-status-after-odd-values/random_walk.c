#include <stdio.h>
#include <stdlib.h>

#define OK 200
#define BLOCKED 404

int try_cell(char m[10][10], int cur[2], int r, int c, char ch)
{
        if (r < 0 || r > 9) return 0;
        if (c < 0 || c > 9) return 0;
        if (m[r][c] != '.') return 0;
        m[r][c] = ch;
        cur[0] = r;
        cur[1] = c;
        return 1;
}

int randMove(char m[10][10], int cur[2], char ch)
{
        int n = rand() % 4, left = 4;
        while (left--) {
                if (n == 0 && try_cell(m, cur, cur[0] + 1, cur[1], ch)) return OK;
                if (n == 1 && try_cell(m, cur, cur[0], cur[1] + 1, ch)) return OK;
                if (n == 2 && try_cell(m, cur, cur[0] - 1, cur[1], ch)) return OK;
                if (n == 3 && try_cell(m, cur, cur[0], cur[1] - 1, ch)) return OK;
                n = n == 0 ? 3 : n - 1;
        }
        return BLOCKED;
}

int main(void)
{
        char m[10][10], line[32];
        int cur[2], r, c, steps = 1;

        printf("Enter seed: ");
        fgets(line, sizeof(line), stdin);
        srand(atoi(line));
        for (r = 0; r < 10; r++)
                for (c = 0; c < 10; c++)
                        m[r][c] = '.';
        try_cell(m, cur, 0, 0, 'A');
        while (steps < 26 && randMove(m, cur, 'A' + steps) == OK)
                steps++;
        for (r = 0; r < 10; r++) {
                for (c = 0; c < 10; c++)
                        printf("%c ", m[r][c]);
                printf("\n");
        }
        printf("%s: %d letters, A to %c\n", steps == 26 ? "COMPLETED." : "BLOCKED...", steps, 'A' + steps - 1);
        return 0;
}
