#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int found = 0;

int dict_search(char **dict, int lo, int hi, char *key) {
  while (lo <= hi) {
    int mid = lo + (hi - lo) / 2;
    int rel = strcmp(key, dict[mid]);
    if (!rel) return mid;
    if (rel > 0) lo = mid + 1;
    else hi = mid - 1;
  }
  return -1;
}

void dict_permute(char **dict, int n, char *key, char *cur, int k, FILE *log) {
  int len = strlen(cur);
  if (k >= len - 1) {
    int at = dict_search(dict, 0, n - 1, cur);
    if (at != -1) {
      found = 1;
      printf("A permutation of %s that is a valid word is %s.\n", key, dict[at]);
      fprintf(log, "A permutation of %s that is a valid word is %s.\n", key, dict[at]);
    }
    return;
  }
  for (int i = k; i < len; i++) {
    char next[20];
    memcpy(next, cur, len + 1);
    next[i] = cur[k], next[k] = cur[i];
    dict_permute(dict, n, key, next, k + 1, log);
  }
}

char **dict_read(int *n) {
  FILE *f = fopen("dictionary.txt", "r");
  fscanf(f, "%d", n);
  char **dict = malloc(*n * sizeof(char *));
  for (int i = 0; i < *n; i++) fscanf(f, "%s", dict[i] = malloc(20));
  fclose(f);
  return dict;
}

int main() {
  int n;
  char **dict = dict_read(&n), key[20], c;
  FILE *log = fopen("jumbleout.txt", "w");
  while (1) {
    printf("\nWould you like to enter a jumbled word?\n");
    scanf(" %c", &c);
    if (!(c == 'y' || c == 'Y')) break;
    printf("What word would you like scored?\n");
    scanf("%s", key);
    dict_permute(dict, n, key, key, 0, log);
    if (!found) {
      printf("Sorry, no permutations of %s form a word.\n", key);
      fprintf(log, "Sorry, no permutations of %s form a word.\n", key);
    }
  }
  while (n--) free(dict[n]);
  free(dict);
  fclose(log);
}
