#include <stdio.h>
#include <stdlib.h>

#define OK 0
#define BLOCKED 1

char walk[10][10];

int randMove(char w[10][10], int at[2], char letter)
{
  int r = at[0], c = at[1];
  char above = r > 0 ? w[r - 1][c] : 'x';
  char below = w[r + 1][c];
  char left = c > 0 ? w[r][c - 1] : 'x';
  char right = c < 9 ? w[r][c + 1] : 'x';

  if (r == 9)
    below = 'x';
  if (above != '.' && below != '.' && left != '.' && right != '.')
    return BLOCKED;
  while (at[0] == r && at[1] == c)
  {
    int n = rand() % 4;
    if (n == 0 && above == '.') at[0]--;
    if (n == 1 && below == '.') at[0]++;
    if (n == 2 && left == '.') at[1]--;
    if (n == 3 && right == '.') at[1]++;
  }
  w[at[0]][at[1]] = letter;
  return OK;
}

int main(void)
{
  int at[2] = {0, 0}, seed, i;
  printf("Seed: ");
  scanf("%d", &seed);
  srand(seed);
  for (i = 0; i < 100; i++)
    walk[i / 10][i % 10] = '.';
  walk[0][0] = 'A';
  for (i = 'B'; i <= 'Z'; i++)
    if (randMove(walk, at, i))
      break;
  for (i = 0; i < 100; i++)
    printf(i % 10 == 9 ? "%c \n" : "%c ", walk[i / 10][i % 10]);
  return 0;
}
