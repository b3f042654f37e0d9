#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char **item; int used; } List;

int Has(List *l, char *s)
{
  int a = 0, b = l->used - 1, c = 1;
  while (a <= b && c != 0) {
    int m = (a + b) / 2;
    c = strcmp(s, l->item[m]);
    if (c < 0) b = m - 1; else a = m + 1;
  }
  return c == 0;
}

int Perm(List *l, FILE *o, char *q, char *s, int k)
{
  int i, t, n = 0;
  if (s[k] == '\0') {
    if ((n = Has(l, s))) {
      fprintf(stdout, "A permutation of %s that is a valid word is %s.\n", q, s);
      fprintf(o, "A permutation of %s that is a valid word is %s.\n", q, s);
    }
  }
  for (i = k; s[i] != '\0'; i++) {
    t = s[k]; s[k] = s[i]; s[i] = t;
    n = n + Perm(l, o, q, s, k + 1);
    t = s[k]; s[k] = s[i]; s[i] = t;
  }
  return n;
}

int main()
{
  List l = { NULL, 0 };
  char q[20], s[20];
  int n;
  FILE *f = fopen("dictionary.txt", "r"), *o = fopen("jumbleout.txt", "w");

  fscanf(f, "%d", &n);
  while (l.used < n && fscanf(f, "%s", s) == 1) {
    l.item = realloc(l.item, (l.used + 1) * sizeof(char *));
    l.item[l.used++] = strdup(s);
  }
  fprintf(stdout, "Would you like to enter a jumbled word?\n");
  while (scanf("%s", q) == 1 && q[0] != 'n' && q[0] != 'N') {
    fprintf(stdout, "What word would you like scored?\n");
    scanf("%s", q);
    strcpy(s, q);
    if (Perm(&l, o, q, s, 0) == 0)
      fprintf(stdout, "Sorry, no permutations of %s form a word.\n", q);
    fprintf(stdout, "Would you like to enter a jumbled word?\n");
  }
  fclose(o);
  return 0;
}
