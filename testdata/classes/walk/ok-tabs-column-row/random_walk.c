#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 2
#define X 0
#define Y 1

int randMove(char world[10][10], int coord[2], char c) {
	int left  = coord[X] > 0 && world[coord[Y]][coord[X] - 1] == '.';
	int right = coord[X] < 9 && world[coord[Y]][coord[X] + 1] == '.';
	int up    = coord[Y] > 0 && world[coord[Y] - 1][coord[X]] == '.';
	int down  = coord[Y] < 9 && world[coord[Y] + 1][coord[X]] == '.';

	if (left + right + up + down == 0) return BLOCKED;

	while (1) {
		int r = rand() % 4;
		if (r == 0 && left)  { coord[X]--; break; }
		if (r == 1 && right) { coord[X]++; break; }
		if (r == 2 && up)    { coord[Y]--; break; }
		if (r == 3 && down)  { coord[Y]++; break; }
	}
	world[coord[Y]][coord[X]] = c;
	return OK;
}

int main(int argc, char *argv[]) {
	char world[10][10];
	int coord[2] = {0, 0};
	int x, y, seed, state = OK;

	puts("What seed do you want?");
	scanf("%i", &seed);
	srand(seed);
	for (y = 0; y < 10; y++) for (x = 0; x < 10; x++) world[y][x] = '.';
	world[0][0] = 'A';
	for (char c = 'B'; c <= 'Z' && state == OK; c++) state = randMove(world, coord, c);
	for (y = 0; y < 10; y++) {
		for (x = 0; x < 10; x++) printf("%c\t", world[y][x]);
		puts("");
	}
	return 0;
}
