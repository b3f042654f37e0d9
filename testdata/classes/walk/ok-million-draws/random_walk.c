#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0
#define MAX_TRIES 1000000

int randMove(char board[10][10], int p[2], char ch)
{
  long tries;
  for (tries = 0; tries < MAX_TRIES; tries++)
  {
    int x = p[0], y = p[1];
    switch (rand() % 4 + 1)
    {
      case 1: x = x + 1; break;
      case 2: x = x - 1; break;
      case 3: y = y - 1; break;
      case 4: y = y + 1; break;
    }
    if (x >= 0 && y >= 0 && x < 10 && y < 10 && board[x][y] == '.')
    {
      p[0] = x;
      p[1] = y;
      board[x][y] = ch;
      return OK;
    }
  }
  /* if a million tries did not work we must be stuck */
  return BLOCKED;
}

int main()
{
  char board[10][10];
  int p[2], x, y, seed;
  printf("Seed number: ");
  scanf("%d", &seed);
  srand(seed);
  for (x = 0; x < 10; x++)
    for (y = 0; y < 10; y++)
      board[x][y] = '.';
  p[0] = p[1] = 0;
  board[0][0] = 'A';
  for (x = 'B'; x <= 'Z'; x++)
    if (randMove(board, p, (char)x) == BLOCKED)
      break;
  for (x = 0; x < 10; x++)
  {
    for (y = 0; y < 10; y++)
      printf("%c ", board[x][y]);
    printf("\n");
  }
  return 0;
}
