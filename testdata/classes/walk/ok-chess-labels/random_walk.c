#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <string.h>

int main(void) {
  char b[10][10];
  int v[5] = {0,1,0,-1,0}, r, c, seen = 0, n = 0;
  srand(time(NULL));
  memset(b, '.', 100);
  r = rand() % 10; c = rand() % 10;
  b[r][c] = 'A';
  while (n < 25 && seen < 15) {
    int d = rand() % 4, p = r + v[d], q = c + v[d+1];
    seen |= 1 << d;
    if (p < 0 || q < 0 || p > 9 || q > 9) continue;
    if (b[p][q] != '.') continue;
    r = p; c = q; seen = 0;
    b[r][c] = 'A' + ++n;
  }
  puts("   A B C D E F G H I J");
  for (r = 0; r < 10; r++) {
    printf("%2d", r + 1);
    for (c = 0; c < 10; c++) printf(" %c", b[r][c]);
    puts("");
  }
}
