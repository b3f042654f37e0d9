#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int randMove(char path[10][10], int now[2], char c)
{
	int move = rand() % 4;
	int fails;

	for (fails = 0; fails < 4; fails++, move++) {
		int axis = move % 2;
		int to[2] = { now[0], now[1] };

		to[axis] += (move % 4 < 2) ? 1 : -1;
		if (to[axis] < 0 || to[axis] > 9)
			continue;
		if (path[to[0]][to[1]] == '.') {
			now[axis] = to[axis];
			path[now[0]][now[1]] = c;
			return OK;
		}
	}
	return BLOCKED;
}

int main(void)
{
	char path[10][10], c = 'A';
	int now[2] = { 0, 0 }, i, j, seed;

	for (i = 0; i < 10; i++)
		for (j = 0; j < 10; j++)
			path[i][j] = '.';
	printf("Enter a number for the seed: ");
	scanf("%d", &seed);
	srand(seed);
	path[0][0] = c;
	do {
		for (i = 0; i < 10; i++) {
			for (j = 0; j < 10; j++)
				printf("%c ", path[i][j]);
			printf("\n");
		}
		c++;
	} while (c <= 'Z' && randMove(path, now, c) == OK);
	return 0;
}
