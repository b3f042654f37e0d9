#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char **D; int N; FILE *O;
char J[20];

int bs(char *s) {
  int lo = 0, hi = N;
  while (lo < hi) {
    int mid = (lo + hi) / 2, c = strcmp(s, D[mid]);
    if (c == 0) return 1;
    if (c < 0) hi = mid;
    else lo = mid;
  }
  return 0;
}

int go(char *s, int n) {
  int f = 0;
  if (n == 0 && bs(s)) {
    printf("A permutation of %s that is a valid word is %s.\n", J, s);
    fprintf(O, "A permutation of %s that is a valid word is %s.\n", J, s);
    return 1;
  }
  for (int i = n - 1; i >= 0; i--) {
    char t = s[i]; s[i] = s[n - 1]; s[n - 1] = t;
    f += go(s, n - 1);
    s[n - 1] = s[i]; s[i] = t;
  }
  return f;
}

int main() {
  FILE *I = fopen("dictionary.txt", "r");
  O = fopen("jumbleout.txt", "w");
  fscanf(I, "%d", &N);
  D = malloc(N * sizeof *D);
  for (int i = 0; i < N; i++) D[i] = malloc(20), fscanf(I, "%s", D[i]);
  char s[20];
  while (puts("Play? (y/n)"), scanf("%s", s) > 0 && (*s == 'y' || *s == 'Y')) {
    puts("Letters?");
    scanf("%s", s);
    strcpy(J, s);
    if (go(s, strlen(s))) continue;
    printf("Sorry, no permutations of %s form a word.\n", J);
    fprintf(O, "Sorry, no permutations of %s form a word.\n", J);
  }
  fclose(O);
}
