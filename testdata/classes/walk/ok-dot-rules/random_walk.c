#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <string.h>

char m[10][10];
int empty(int r, int c) { return r >= 0 && r < 10 && c >= 0 && c < 10 && m[r][c] == '.'; }
int main(void) {
  int r = 0, c = 0;
  memset(m, '.', 100);
  srand(time(NULL));
  m[0][0] = 'A';
  for (char l = 'B'; l <= 'Z'; l++) {
    int R[4], C[4], n = 0;
    for (int i = -1; i < 2; i++)
      for (int j = -1; j < 2; j++)
        if (abs(i + j) == 1 && empty(r+i, c+j)) { R[n] = r+i; C[n++] = c+j; }
    if (!n) break;
    n = rand() % n;
    m[r = R[n]][c = C[n]] = l;
  }
  puts("Walking\n....................");
  for (r = 0; r < 10; r++) {
    for (c = 0; c < 10; c++) printf("%c ", m[r][c]);
    puts("");
  }
  puts("....................");
}
