#include <stdio.h>
#include <stdlib.h>

int stuck = 0;

void randMove(char array[10][10], int place[2], char alphabet)
{
	int x = place[0];
	int y = place[1];
	int choices[4];
	int howMany = 0;

	if (x != 0 && array[x-1][y] == '.') choices[howMany++] = 8;
	if (x != 9 && array[x+1][y] == '.') choices[howMany++] = 2;
	if (y != 0 && array[x][y-1] == '.') choices[howMany++] = 4;
	if (y != 9 && array[x][y+1] == '.') choices[howMany++] = 6;
	if (howMany == 0)
	{
		stuck = 1;
		return;
	}
	int key = choices[rand() % howMany]; // same as the number pad
	if (key == 8) place[0]--;
	if (key == 2) place[0]++;
	if (key == 4) place[1]--;
	if (key == 6) place[1]++;
	array[place[0]][place[1]] = alphabet;
}

int main(void)
{
	char array[10][10];
	int place[2] = {0, 0};
	int seed, x, y;

	printf("Enter seed here: ");
	scanf("%d", &seed);
	srand(seed);
	for (x = 0; x < 10; x++)
		for (y = 0; y < 10; y++)
			array[x][y] = '.';
	array[0][0] = 'A';
	for (char alphabet = 'B'; alphabet <= 'Z' && !stuck; alphabet++)
		randMove(array, place, alphabet);
	for (x = 0; x < 10; x++)
	{
		for (y = 0; y < 10; y++)
			printf("%c ", array[x][y]);
		printf("\n");
	}
	return 0;
}
