#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
#define BLOCKED 0

int open_at(char g[][10], int y, int x) {
  return y >= 0 && y < 10 && x >= 0 && x < 10 && g[y][x] == '.';
}

int randMove(char g[][10], int yx[], char ch) {
  int vy[] = {0, 0, -1, 1}, vx[] = {1, -1, 0, 0};
  int k, exits = 0;
  for (k = 0; k < 4; k++) exits += open_at(g, yx[0] + vy[k], yx[1] + vx[k]);
  if (exits == 0) return BLOCKED;
  do k = rand() % 4;
  while (!open_at(g, yx[0] + vy[k], yx[1] + vx[k]));
  yx[0] += vy[k];
  yx[1] += vx[k];
  g[yx[0]][yx[1]] = ch;
  return OK;
}

int main(void) {
  char g[10][10];
  int yx[2] = {0, 0}, seed;
  printf("seed: ");
  scanf("%d", &seed);
  srand(seed);
  memset(g, '.', sizeof(g));
  g[0][0] = 'A';
  for (char ch = 'B'; ch < 'Z'; ch++)
    if (randMove(g, yx, ch) == BLOCKED) break;
  for (int y = 0; y < 10; y++) {
    for (int x = 0; x < 10; x++) putchar(g[y][x]);
    putchar('\n');
  }
}
