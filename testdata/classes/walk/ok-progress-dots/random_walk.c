#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  char g[10][11];
  int r = 5, c = 5, dr[] = {-1,1,0,0}, dc[] = {0,0,-1,1};
  for (int i = 0; i < 10; i++) sprintf(g[i], "..........");
  srand(time(NULL));
  g[r][c] = 'A';
  for (int n = 1; n < 26; n++) {
    int t;
    for (t = 0; t < 200; t++) {
      int d = rand() & 3;
      unsigned p = r + dr[d], q = c + dc[d];
      if (p < 10 && q < 10 && g[p][q] == '.') { r = p; c = q; break; }
    }
    if (t == 200) break;
    g[r][c] = 'A' + n;
    putchar('.');
  }
  putchar('\n');
  for (int i = 0; i < 10; i++) puts(g[i]);
}
