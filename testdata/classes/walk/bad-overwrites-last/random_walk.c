#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char t[10][10], int k[2], char h) {
	int status = BLOCKED;
	int yon = rand() % 4;
	for (int i = 0; i < 4 && status == BLOCKED; i++) {
		status = OK;
		if (yon == 0 && k[1] != 9 && t[k[0]][k[1]+1] == '.') k[1]++;
		else if (yon == 1 && k[0] != 9 && t[k[0]+1][k[1]] == '.') k[0]++;
		else if (yon == 2 && k[0] != 0 && t[k[0]-1][k[1]] == '.') k[0]--;
		else if (yon == 3 && k[1] != 0 && t[k[0]][k[1]-1] == '.') k[1]--;
		else status = BLOCKED;
		yon = (yon + 1) % 4;
	}
	t[k[0]][k[1]] = h;
	return status;
}

int main() {
	char t[10][10];
	int k[2] = {0, 0}, s;
	printf("Seed : ");
	scanf("%d", &s);
	srand(s);
	for (int i = 0; i < 10; i++)
		for (int j = 0; j < 10; j++)
			t[i][j] = '.';
	t[0][0] = 'A';
	for (char h = 'B'; h <= 'Z'; h++)
		if (randMove(t, k, h) == BLOCKED) break;
	for (int i = 0; i < 10; i++) {
		for (int j = 0; j < 10; j++)
			printf("%c  ", t[i][j]);
		printf("\n");
	}
	return 0;
}
