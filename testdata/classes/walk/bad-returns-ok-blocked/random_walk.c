#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char g[10][10], int p[2], char l)
{
  int result = OK;
  int d = rand() % 4;
  int a[4] = {0, 1, 0, -1};
  int b[4] = {-1, 0, 1, 0};
  for (int i = 0; i < 4; i++) {
    int r = p[0] + a[d], c = p[1] + b[d];
    if (r >= 0 && r < 10 && c >= 0 && c < 10 && g[r][c] == '.') {
      g[r][c] = l;
      p[0] = r;
      p[1] = c;
      break;
    }
    if (i == 4) result = BLOCKED;
    d = (d + 1) % 4;
  }
  return result;
}

int main()
{
  char g[10][10];
  int p[2] = {0, 0}, seed;
  printf("Seed -> ");
  scanf("%d", &seed);
  srand(seed);
  for (int r = 0; r < 10; r++)
    for (int c = 0; c < 10; c++) g[r][c] = '.';
  g[0][0] = 'A';
  for (char l = 'B'; l <= 'Z'; l++)
    if (randMove(g, p, l) == BLOCKED) break;
  for (int r = 0; r < 10; r++) {
    for (int c = 0; c < 10; c++) printf("%c ", g[r][c]);
    printf("\n");
  }
  return 0;
}
