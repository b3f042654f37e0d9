#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <string.h>

int main(void) {
  char a[10][10], c = 'A';
  int x = 0, y = 0;
  memset(a, '.', sizeof a);
  srand(time(NULL));
  a[0][0] = c;
  while (c < 'Z') {
    int u = x > 0 && a[x-1][y] == '.', d = x < 9 && a[x+1][y] == '.';
    int l = y > 0 && a[x][y-1] == '.', r = y < 9 && a[x][y+1] == '.';
    if (!(u || d || l || r)) { printf("Trapped at %c.", c); break; }
    switch (rand() % 4) {
      case 0: if (u) a[--x][y] = ++c; break;
      case 1: if (d) a[++x][y] = ++c; break;
      case 2: if (l) a[x][--y] = ++c; break;
      case 3: if (r) a[x][++y] = ++c; break;
    }
  }
  for (x = 0; x < 10; x++) {
    for (y = 0; y < 10; y++) printf("%c ", a[x][y]);
    printf("\n");
  }
}
