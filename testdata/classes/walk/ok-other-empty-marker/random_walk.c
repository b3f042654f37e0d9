#include <stdio.h>
#include <stdlib.h>

#define UNUSED '0'
#define OK 1
#define BLOCKED 0

int randMove(char tiles[10][10], int pos[2], char ch)
{
	int n = rand() % 4;
	int *row = &pos[0], *col = &pos[1];

	for (int k = n; k < n + 4; k++)
	{
		if (k % 4 == 0 && *col < 9 && tiles[*row][*col + 1] == UNUSED) (*col)++;
		else if (k % 4 == 1 && *col > 0 && tiles[*row][*col - 1] == UNUSED) (*col)--;
		else if (k % 4 == 2 && *row < 9 && tiles[*row + 1][*col] == UNUSED) (*row)++;
		else if (k % 4 == 3 && *row > 0 && tiles[*row - 1][*col] == UNUSED) (*row)--;
		else continue;
		tiles[*row][*col] = ch;
		return OK;
	}
	return BLOCKED;
}

int main(void)
{
	char tiles[10][10], ch;
	int pos[2] = {0, 0}, seed, a, b;

	for (a = 0; a < 10; a++)
		for (b = 0; b < 10; b++)
			tiles[a][b] = UNUSED;
	printf("Provide a seed: ");
	scanf("%d", &seed);
	srand(seed);
	tiles[0][0] = 'A';
	for (ch = 'B'; ch <= 'Z' && randMove(tiles, pos, ch) == OK; ch++);
	for (a = 0; a < 10; a++)
	{
		for (b = 0; b < 10; b++)
			printf("%c ", tiles[a][b] == UNUSED ? '.' : tiles[a][b]);
		printf("\n");
	}
	return 0;
}
