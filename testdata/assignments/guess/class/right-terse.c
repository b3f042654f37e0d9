#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
  int s, g, l = 1, h = 100, c = 0;
  srand(time(0));
  for (int i = 0; i < 5; i++) s = rand() % 100 + 1;
  while (scanf("%d", &g) == 1) {
    if (g < 1 || g > 100) { puts("?"); continue; }
    c++;
    if (g == s || c == 10) { printf("%d\n", g == s ? c : s); break; }
    if (g < s && g >= l) l = g + 1;
    if (g > s && g <= h) h = g - 1;
    printf("%d %d\n", l, h);
  }
}
