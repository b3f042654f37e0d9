#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char sheet[10][10], int pen[2], char ink) {
  int u = pen[0] > 0 && sheet[pen[0] - 1][pen[1]] == '.';
  int d = pen[0] < 9 && sheet[pen[0] + 1][pen[1]] == '.';
  int l = pen[1] > 0 && sheet[pen[0]][pen[1] - 1] == '.';
  int r = pen[1] < 9 && sheet[pen[0]][pen[1] + 1] == '.';
  if (u + d + l + r == 0) return BLOCKED;

  int n = rand() % (u + d + l + r);
  if (n < u) pen[0]--;
  else if (n < u + d) pen[0]++;
  else if (n < u + d + l) pen[1]--;
  else pen[1]++;
  sheet[pen[0]][pen[1]] = ink;
  return OK;
}

int main(void) {
  char sheet[10][10];
  int pen[2] = {0, 0};
  int seed;
  printf("Enter a seed for srand: ");
  scanf("%d", &seed);
  for (int i = 0; i < 10; i++)
    for (int j = 0; j < 10; j++) sheet[i][j] = '.';
  sheet[0][0] = 'A';
  for (char ink = 'B'; ink <= 'Z'; ink++)
    if (randMove(sheet, pen, ink) == BLOCKED) break;
  for (int i = 0; i < 10; i++) {
    for (int j = 0; j < 10; j++) printf("%c ", sheet[i][j]);
    printf("\n");
  }
  return 0;
}
