#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0
#define IS_DOT(r, c) \
	((r) >= 0 && (r) < 10 && (c) >= 0 && (c) < 10 && Grid[r][c] == '.')

int randMove(char Grid[10][10], int Pos[2], char Letter)
{
	int R = Pos[0], C = Pos[1], Moved = 0;

	while (!Moved && (IS_DOT(R - 1, C) || IS_DOT(R + 1, C) || IS_DOT(R, C - 1) || IS_DOT(R, C + 1)))
	{
		int Dir = rand() % 100;
		if (Dir < 25) { if (IS_DOT(R, C + 1)) { Pos[1]++; Moved = 1; } }
		else if (Dir < 50) { if (IS_DOT(R - 1, C)) { Pos[0]--; Moved = 1; } }
		else if (Dir < 75) { if (IS_DOT(R + 1, C)) { Pos[0]++; Moved = 1; } }
		else { if (IS_DOT(R, C - 1)) { Pos[1]--; Moved = 1; } }
	}
	if (!Moved)
		return BLOCKED;
	Grid[Pos[0]][Pos[1]] = Letter;
	return OK;
}

int main(int argc, char *argv[])
{
	char Grid[10][10], Letter;
	int Pos[2] = { 0, 0 }, Seed, R, C;

	printf("Enter Seed: ");
	scanf("%d", &Seed);
	srand(Seed);
	for (R = 0; R < 10; R++)
		for (C = 0; C < 10; C++)
			Grid[R][C] = '.';
	Grid[0][0] = 'A';
	for (Letter = 'B'; Letter <= 'Z'; Letter++)
		if (randMove(Grid, Pos, Letter) == BLOCKED)
			break;
	for (R = 0; R < 10; R++)
	{
		for (C = 0; C < 10; C++)
			printf("%c ", Grid[R][C]);
		printf("\n");
	}
	system("pause");
	return 0;
}
