#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <string.h>

char a[10][10];
int step(int *x, int *y) {
  srand(time(NULL) + rand());
  int d = rand() % 4;
  for (int k = 0; k < 4; k++) {
    switch ((d + k) % 4) {
      case 0: if (*x > 0 && a[*x-1][*y] == '.') { --*x; return 1; } break;
      case 1: if (*y < 9 && a[*x][*y+1] == '.') { ++*y; return 1; } break;
      case 2: if (*x < 9 && a[*x+1][*y] == '.') { ++*x; return 1; } break;
      case 3: if (*y > 0 && a[*x][*y-1] == '.') { --*y; return 1; } break;
    }
  }
  return 0;
}
int main(void) {
  int x = 0, y = 0;
  char c = 'A';
  memset(a, '.', 100);
  do a[x][y] = c++; while (c <= 'Z' && step(&x, &y));
  for (x = 0; x < 10; x++) {
    printf("Row %d: ", x);
    for (y = 0; y < 10; y++) printf("[%c]", a[x][y]);
    puts("");
  }
}
