#include <stdio.h>
#include <stdlib.h>

#define MAX 9 // 0 to 9
#define OK 1
#define BLOCKED 0

int randMove(char arr[MAX][MAX], int loc[2], char ch)
{
	int tried = 0;
	for (int way = rand() % 4; tried < 4; way = (way + 1) % 4, tried++)
	{
		int a = loc[0], b = loc[1];
		if (way % 2 == 0) a += way - 1;
		else b += way - 2;
		if (a < 0 || b < 0 || a == MAX || b == MAX || arr[a][b] != '.') continue;
		arr[a][b] = ch;
		loc[0] = a;
		loc[1] = b;
		return OK;
	}
	return BLOCKED;
}

int main()
{
	char arr[MAX][MAX];
	int loc[2] = {0, 0}, seed;
	printf("Enter seed\n");
	scanf("%d", &seed);
	srand(seed);
	for (int a = 0; a < MAX; a++)
		for (int b = 0; b < MAX; b++)
			arr[a][b] = '.';
	arr[0][0] = 'A';
	for (char ch = 'B'; ch <= 'Z' && randMove(arr, loc, ch); ch++) {}
	for (int a = 0; a < MAX; a++)
	{
		for (int b = 0; b < MAX; b++)
			printf("%c ", arr[a][b]);
		printf("\n");
	}
}
