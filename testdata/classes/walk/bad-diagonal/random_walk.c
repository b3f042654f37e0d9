#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char z[10][10], int me[2], char c)
{
  int xs[9], ys[9], n = 0, x, y;
  for (x = me[0]-1; x <= me[0]+1; x++)
    for (y = me[1]-1; y <= me[1]+1; y++)
      if (x >= 0 && y >= 0 && x <= 9 && y <= 9 && z[x][y] == '.')
        { xs[n] = x; ys[n] = y; n++; }
  if (n == 0) return BLOCKED;
  n = rand() % n;
  me[0] = xs[n];
  me[1] = ys[n];
  z[me[0]][me[1]] = c;
  return OK;
}

int main()
{
  char z[10][10], c;
  int me[2] = {0,0}, x, y, seed;
  printf("Your seed: ");
  scanf("%d", &seed);
  srand(seed);
  for (x = 0; x <= 9; x++)
    for (y = 0; y <= 9; y++) z[x][y] = '.';
  z[0][0] = 'A';
  for (c = 'B'; c <= 'Z'; c++)
    if (randMove(z, me, c) != OK) break;
  for (x = 0; x <= 9; x++)
    { for (y = 0; y <= 9; y++) printf("%c ", z[x][y]);
      printf("\n"); }
  return 0;
}
