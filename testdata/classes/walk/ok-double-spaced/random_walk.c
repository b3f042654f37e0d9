#include <stdio.h>
#include <stdlib.h>

#define N 10
#define BLOCKED 0
#define OK 1

const int step[4][2] = { {1, 0}, {-1, 0}, {0, 1}, {0, -1} };

int
randMove (char walk[N][N], int at[2], char mark)
{
  int order[4] = { 0, 1, 2, 3 };
  for (int k = 3; k > 0; k--)
    {
      int other = rand () % (k + 1), temp = order[k];
      order[k] = order[other];
      order[other] = temp;
    }
  for (int k = 0; k < 4; k++)
    {
      int a = at[0] + step[order[k]][0], b = at[1] + step[order[k]][1];
      if (a < 0 || a >= N || b < 0 || b >= N || walk[a][b] != '.')
        continue;
      walk[at[0] = a][at[1] = b] = mark;
      return OK;
    }
  return BLOCKED;
}

int
main ()
{
  char walk[N][N], mark = 'A';
  int at[2] = { 0, 0 }, seed;
  printf ("Type a whole number to seed the walk > ");
  scanf ("%d", &seed);
  srand (seed);
  for (int a = 0; a < N; a++)
    for (int b = 0; b < N; b++)
      walk[a][b] = '.';
  walk[0][0] = mark;
  while (mark != 'Z')
    if (randMove (walk, at, ++mark) != OK)
      break;
  for (int a = 0; a < N; a++)
    {
      for (int b = 0; b < N; b++)
        printf ("%c  ", walk[a][b]);
      printf ("\n\n");
    }
  return 0;
}
