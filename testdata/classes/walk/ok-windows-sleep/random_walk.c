#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define OK 1
#define BLOCKED 0

int randMove(char screen[10][10], int hero[2], char mark) {
	int best = -1, bestRow = 0, bestCol = 0;
	// every free neighbour rolls a number and the biggest one wins
	for (int r = 0; r < 10; r++) {
		for (int c = 0; c < 10; c++) {
			if (abs(r - hero[0]) + abs(c - hero[1]) != 1 || screen[r][c] != '.') continue;
			int roll = rand();
			if (roll > best) {
				best = roll;
				bestRow = r;
				bestCol = c;
			}
		}
	}
	if (best == -1) return BLOCKED;
	hero[0] = bestRow;
	hero[1] = bestCol;
	screen[bestRow][bestCol] = mark;
	return OK;
}

int main() {
	char screen[10][10];
	int hero[2] = { 0,0 };
	int seed = 0;
	printf("Type the seed and press enter: ");
	scanf("%d", &seed);
	srand(seed);
	for (int i = 0; i < 100; i++) screen[i / 10][i % 10] = '.';
	screen[0][0] = 'A';
	for (char mark = 'B'; mark <= 'Z'; mark++) {
		if (randMove(screen, hero, mark) == BLOCKED) break;
	}
	for (int r = 0; r < 10; r++) {
		for (int c = 0; c < 10; c++) printf("%c ", screen[r][c]);
		printf("\n");
		Sleep(500);
	}
	return 0;
}
