#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **d;
int dsize, count;
char puzzle[20], work[20];

void fillPosition(int pos);

void say(char *text) {
  FILE *f = fopen("jumbleout.txt", "a");
  fputs(text, f);
  fclose(f);
  fputs(text, stdout);
}

int check(void) {
  int i = 0, j = dsize - 1;
  while (i <= j) {
    int k = (i + j) >> 1;
    int c = strcmp(work, d[k]);
    if (c == 0) return 1;
    if (c < 0) j = k - 1;
    if (c > 0) i = k + 1;
  }
  return 0;
}

void tryLetter(int pos, int from) {
  char old = work[pos];
  work[pos] = work[from];
  work[from] = old;
  fillPosition(pos + 1);
  work[from] = work[pos];
  work[pos] = old;
}

void fillPosition(int pos) {
  char text[120];
  if (work[pos] == 0 && check()) {
    sprintf(text, "A permutation of %s that is a valid word is %s.\n", puzzle, work);
    say(text);
    count++;
  }
  for (int from = pos; work[from]; from++) tryLetter(pos, from);
}

int wantsMore(void) {
  char c = 'n';
  printf("Would you like to enter a jumbled word?\n");
  scanf(" %c", &c);
  return c == 'y' || c == 'Y';
}

int main(void) {
  char text[120];
  FILE *f = fopen("dictionary.txt", "r");
  fscanf(f, "%d", &dsize);
  d = malloc(dsize * sizeof(char *));
  for (int i = 0; i < dsize; i++) {
    fscanf(f, "%s", text);
    d[i] = strdup(text);
  }
  fclose(f);
  while (wantsMore()) {
    printf("What word would you like scored?\n");
    scanf("%s", puzzle);
    strcpy(work, puzzle);
    count = 0;
    fillPosition(0);
    sprintf(text, "Sorry, no permutations of %s form a word.\n", puzzle);
    if (count == 0) say(text);
  }
  return 0;
}
