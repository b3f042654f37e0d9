#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#define OK 1
#define BLOCKED 0

void frame(char b[10][10], int number) {
  printf("\033[H\033[J");
  printf("Step %d\n", number);
  for (int y = 0; y < 10; y++) {
    for (int x = 0; x < 10; x++) printf("%c ", b[y][x]);
    printf("\n");
  }
  fflush(stdout);
  sleep(1);
}

int randMove(char b[10][10], int ant[2], char c) {
  int dy = 0, dx = 1;
  int spins = rand() % 4;
  for (int i = 0; i < spins + 4; i++) {
    int old = dy;
    dy = dx;
    dx = -old;
    if (i < spins) continue;
    int y = ant[0] + dy, x = ant[1] + dx;
    if (y >= 0 && y < 10 && x >= 0 && x < 10 && b[y][x] == '.') {
      b[y][x] = c;
      ant[0] = y;
      ant[1] = x;
      return OK;
    }
  }
  return BLOCKED;
}

int main(void) {
  char b[10][10];
  int ant[2] = {0, 0}, seed;
  printf("Seed for the ant: ");
  scanf("%d", &seed);
  srand(seed);
  for (int y = 0; y < 10; y++)
    for (int x = 0; x < 10; x++) b[y][x] = '.';
  b[0][0] = 'A';
  frame(b, 0);
  for (int n = 1; n < 26 && randMove(b, ant, 'A' + n) == OK; n++) frame(b, n);
  return 0;
}
