#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **v;
int k;
FILE *g;

int f2(char *s) {
  int a = 0, b = k - 1;
  while (a <= b) {
    int m = (a + b) / 2, c = strcmp(s, v[m]);
    if (!c) return m;
    if (c < 0) b = m - 1; else a = m + 1;
  }
  return -1;
}

void f1(char *s, int p) {
  if (!s[p] && f2(s) >= 0) {
    printf("#%x", f2(s));
    fprintf(g, "#%x", f2(s));
  }
  for (int i = p; s[i]; i++) {
    char t = s[p]; s[p] = s[i]; s[i] = t;
    f1(s, p + 1);
    s[i] = s[p]; s[p] = t;
  }
}

int main() {
  FILE *h = fopen("dictionary.txt", "r");
  char s[64];
  int mode;
  g = fopen("jumbleout.txt", "w");
  fscanf(h, "%d", &k);
  v = malloc(k * sizeof(char *));
  for (int i = 0; i < k; i++) fscanf(h, "%s", v[i] = malloc(20));
  printf("?? ");
  while (scanf("%d", &mode) == 1 && mode == 72) {
    scanf("%63s", s);
    f1(s, 0);
    printf(";\n?? ");
  }
  printf("-1\n");
  fclose(g);
  return 0;
}
