#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

int randMove(char grid[10][10], int pos[2], char letter) {
	int *tried = calloc(4, sizeof(int));
	int left = 4;

	while (left > 0) {
		int d = rand() % 4;
		if (tried[d]) continue;
		tried[d] = 1;
		left--;
		int r = pos[0], c = pos[1];
		if (d < 2) r += d ? -1 : 1;
		else c += d == 2 ? 1 : -1;
		if (r >= 0 && r < 10 && c >= 0 && c < 10 && grid[r][c] == '.') {
			pos[0] = r;
			pos[1] = c;
			grid[r][c] = letter;
			return OK;
		}
	}
	return BLOCKED;
}

int main(void) {
	char grid[10][10];
	int pos[2] = {0, 0}, seed;

	printf("Seed value: ");
	scanf("%d", &seed);
	srand(seed);
	for (int k = 0; k < 100; k++) grid[k / 10][k % 10] = '.';
	grid[0][0] = 'A';
	for (int k = 1; k < 26; k++)
		if (randMove(grid, pos, 'A' + k) == BLOCKED) break;
	for (int r = 0; r < 10; r++) {
		for (int c = 0; c < 10; c++) printf("%c ", grid[r][c]);
		printf("\n");
	}
	return 0;
}
