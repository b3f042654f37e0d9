#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **bank;
int bankSize;
FILE *saved;

int hunt(char *s) {
  int p = 0, q = bankSize - 1;
  while (q >= p) {
    int r = (p + q) / 2, k = strcmp(bank[r], s);
    if (k > 0) q = r - 1;
    else if (k < 0) p = r + 1;
    else return 1;
  }
  return 0;
}

// Heap's algorithm
int heap(char *orig, char *s, int k) {
  if (k == 1) {
    if (!hunt(s)) return 0;
    printf("A permutation of %s that is a valid word is %s.\n", orig, s);
    fprintf(saved, "A permutation of %s that is a valid word is %s.\n", orig, s);
    return 1;
  }
  int n = heap(orig, s, k - 1);
  for (int i = 0; i < k - 1; i++) {
    int j = k % 2 ? 0 : i;
    char t = s[j]; s[j] = s[k - 1]; s[k - 1] = t;
    n += heap(orig, s, k - 1);
  }
  return n;
}

char ask() {
  char c = 'N';
  printf("Would you like to enter a jumbled word?\n");
  scanf(" %c", &c);
  return c;
}

int main() {
  char orig[20], s[20];
  FILE *f = fopen("dictionary.txt", "r");
  fscanf(f, "%d", &bankSize);
  bank = malloc(bankSize * sizeof(char *));
  for (int i = 0; i < bankSize; i++) fscanf(f, "%s", bank[i] = malloc(20));
  saved = fopen("jumbleout.txt", "w");
  while (ask() == 'Y') {
    printf("What word would you like scored?\n");
    scanf("%s", orig);
    strcpy(s, orig);
    if (heap(orig, s, strlen(s)) == 0) {
      printf("Sorry, no permutations of %s form a word.\n", orig);
      fprintf(saved, "Sorry, no permutations of %s form a word.\n", orig);
    }
  }
  fclose(saved);
  return 0;
}
