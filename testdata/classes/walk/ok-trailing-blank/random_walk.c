#include <stdio.h>
#include <stdlib.h>
#define OK 0
#define BLOCKED 1

int randMove(char a[10][10], int p[2], char c);

int main() {
  char a[10][10], c = 'B';
  int p[2] = {0, 0}, i, j, s;
  printf("Seed: ");
  scanf("%d", &s);
  srand(s);
  for (i = 0; i < 10; i++)
    for (j = 0; j < 10; j++)
      a[i][j] = '.';
  a[0][0] = 'A';
  while (c <= 'Z' && randMove(a, p, c) == OK)
    c++;
  for (i = 0; i < 10; i++) {
    for (j = 0; j < 10; j++)
      printf("%c ", a[i][j]);
    printf("\n");
  }
  return 0;
}

int randMove(char a[10][10], int p[2], char c) {
  int d = rand() % 4, t;
  for (t = 0; t < 4; t++) {
    if (d == 0 && p[0] > 0 && a[p[0] - 1][p[1]] == '.') { p[0]--; break; }
    if (d == 1 && p[0] < 9 && a[p[0] + 1][p[1]] == '.') { p[0]++; break; }
    if (d == 2 && p[1] > 0 && a[p[0]][p[1] - 1] == '.') { p[1]--; break; }
    if (d == 3 && p[1] < 9 && a[p[0]][p[1] + 1] == '.') { p[1]++; break; }
    d = (d + 1) % 4;
  }
  if (t == 4)
    return BLOCKED;
  a[p[0]][p[1]] = c;
  return OK;
}
