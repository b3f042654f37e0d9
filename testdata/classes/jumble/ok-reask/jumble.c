#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **dict;
int n, hits;
FILE *out;

int lookup(char *w, int lo, int hi) {
  while (lo <= hi) {
    int mid = (lo + hi) / 2, c = strcmp(w, dict[mid]);
    if (c == 0) return mid;
    if (c < 0) hi = mid - 1; else lo = mid + 1;
  }
  return -1;
}

void permute(char *w, int k, char *orig) {
  if (!w[k]) {
    int at = lookup(w, 0, n - 1);
    if (at >= 0) {
      hits++;
      printf("A permutation of %s that is a valid word is %s.\n", orig, w);
      fprintf(out, "A permutation of %s that is a valid word is %s.\n", orig, w);
    }
    return;
  }
  for (int i = k; w[i]; i++) {
    char t = w[k]; w[k] = w[i]; w[i] = t;
    permute(w, k + 1, orig);
    t = w[k]; w[k] = w[i]; w[i] = t;
  }
}

void solve(char *s) {
  char w[20];
  strcpy(w, s);
  hits = 0;
  permute(w, 0, s);
  if (!hits) {
    printf("Sorry, no permutations of %s form a word.\n", s);
    fprintf(out, "Sorry, no permutations of %s form a word.\n", s);
  }
}

int main(void) {
  char s[64], ans[64];
  FILE *f = fopen("dictionary.txt", "r");
  fscanf(f, "%d", &n);
  dict = malloc(n * sizeof(char *));
  for (int i = 0; i < n; i++) {
    fscanf(f, "%s", s);
    dict[i] = malloc(strlen(s) + 1);
    strcpy(dict[i], s);
  }
  fclose(f);
  out = fopen("jumbleout.txt", "w");
  while (1) {
    printf("Is there a puzzle to solve? ");
    int c;
    do c = getchar(); while (c != EOF && !strchr("yYnN", c));
    if (c != 'y' && c != 'Y') break;
    printf("Enter it now: ");
    scanf("%s", s);
    printf("You entered %s. Searching...", s);
    solve(s);
  }
  puts("Sorry to see you go. No more puzzles!");
  fclose(out);
  return 0;
}
