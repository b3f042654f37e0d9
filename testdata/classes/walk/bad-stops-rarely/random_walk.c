#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0
#define ENOUGH 18   /* plenty to hit all four directions */

int randMove(char a[10][10], int cur[2], char c)
{
	int t, i = cur[0], j = cur[1];

	for (t = 0; t < ENOUGH; t++) {
		int r = rand() % 4;
		if (r == 0 && j > 0 && a[i][j-1] == '.')
			j--;
		else if (r == 1 && i > 0 && a[i-1][j] == '.')
			i--;
		else if (r == 2 && j < 9 && a[i][j+1] == '.')
			j++;
		else if (r == 3 && i < 9 && a[i+1][j] == '.')
			i++;
		else
			continue;
		a[i][j] = c;
		cur[0] = i;
		cur[1] = j;
		return OK;
	}
	return BLOCKED;
}

int main(void)
{
	char a[10][10], c;
	int cur[2] = {0, 0}, i, j, seed;

	printf("Enter a seed value: ");
	scanf("%d", &seed);
	srand(seed);
	for (i = 0; i < 10; i++)
		for (j = 0; j < 10; j++)
			a[i][j] = '.';
	a[0][0] = c = 'A';
	while (++c <= 'Z')
		if (randMove(a, cur, c) == BLOCKED)
			break;
	for (i = 0; i < 10; i++) {
		for (j = 0; j < 10; j++)
			printf("%c ", a[i][j]);
		printf("\n");
	}
	return 0;
}
