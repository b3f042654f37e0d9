#include <stdio.h>
#include <stdlib.h>

#define OK 1
#define BLOCKED 0

// 한 칸 이동하는 함수
int randMove(char arr[][10], int cur[], char alpha)
{
	int check[4] = { 0, };
	int cnt = 0;
	while (cnt < 4)
	{
		int dir = rand() % 4;
		if (check[dir]) continue; // 이미 확인한 방향
		check[dir] = 1;
		cnt++;
		int y = cur[0] + (dir == 1 ? 1 : dir == 0 ? -1 : 0);
		int x = cur[1] + (dir == 3 ? 1 : dir == 2 ? -1 : 0);
		if (y < 0 || y > 9 || x < 0 || x > 9) continue;
		if (arr[y][x] != '.') continue;
		arr[y][x] = alpha;
		cur[0] = y, cur[1] = x;
		return OK;
	}
	return BLOCKED;
}

int main(void)
{
	char arr[10][10];
	int cur[2] = { 0, }, seed;
	printf("시드를 입력하세요: ");
	scanf_s("%d", &seed);
	srand(seed);
	for (int i = 0; i < 10; i++)
		for (int j = 0; j < 10; j++)
			arr[i][j] = '.';
	arr[0][0] = 'A';
	for (int i = 1; i < 26; i++)
		if (randMove(arr, cur, 'A' + i) == BLOCKED) break;
	for (int i = 0; i < 10; i++)
	{
		for (int j = 0; j < 10; j++)
			printf("%c ", arr[i][j]);
		printf("\n");
	}
	return 0;
}
