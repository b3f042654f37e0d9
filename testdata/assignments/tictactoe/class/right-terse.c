#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char b[] = ".........";
int w(char c) {
  for (char *p = "012345678036147258048246"; *p; p += 3)
    if (b[p[0]-'0'] == c && b[p[1]-'0'] == c && b[p[2]-'0'] == c) return 1;
  return 0;
}
int main() {
  int m;
  srand(time(0));
  while (scanf("%d", &m) == 1) {
    if (m < 1 || m > 9 || b[m-1] != '.') { puts("no"); continue; }
    b[m-1] = 'X';
    if (!w('X') && strchr(b, '.')) {
      int n = 0;
      for (int i = 0; i < 9; i++) if (b[i] == '.' && rand() % ++n == 0) m = i;
      b[m] = 'O';
    }
    printf("%.3s\n%.3s\n%.3s\n", b, b + 3, b + 6);
    if (w('X')) { puts("X won"); return 1; }
    if (w('O')) { puts("O won"); return 2; }
    if (!strchr(b, '.')) { puts("draw"); return 0; }
  }
}
