#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **load(int *count)
{
  FILE *file = fopen("dictionary.txt", "r");
  char buffer[64];
  fscanf(file, "%d", count);
  char **table = malloc(*count * sizeof(char *));
  printf("Loading %d words...\n", *count);
  for (int x = 0; x < *count; x++)
  {
    fscanf(file, "%s", buffer);
    table[x] = malloc(strlen(buffer) + 1);
    strcpy(table[x], buffer);
    printf("%d: %s\n", x, table[x]); // check that it loaded
  }
  fclose(file);
  return table;
}

int isWord(char **table, int count, char *w)
{
  if (count == 0) return 0;
  int half = count / 2, r = strcmp(w, table[half]);
  if (r == 0) return 1;
  return r < 0 ? isWord(table, half, w) : isWord(table + half + 1, count - half - 1, w);
}

int solve(char **table, int count, char *w, char *p, char *first, FILE *save)
{
  int sum = 0;
  if (*p == 0 && isWord(table, count, w))
  {
    printf("A permutation of %s that is a valid word is %s.\n", first, w);
    fprintf(save, "A permutation of %s that is a valid word is %s.\n", first, w);
    sum++;
  }
  for (char *q = p; *q; q++)
  {
    char keep = *p;
    *p = *q; *q = keep;
    sum += solve(table, count, w, p + 1, first, save);
    *q = *p; *p = keep;
  }
  return sum;
}

int main()
{
  int count;
  char **table = load(&count);
  FILE *save = fopen("jumbleout.txt", "w");
  char yn = 0, w[20], first[20];
  do
  {
    printf("\nDo you have a jumbled word? ");
    scanf(" %c", &yn);
    switch (yn)
    {
    case 'y': case 'Y':
      printf("Type it in: ");
      scanf("%s", first);
      strcpy(w, first);
      if (solve(table, count, w, w, first, save) > 0) break;
      printf("Sorry, no permutations of %s form a word.\n", first);
      fprintf(save, "Sorry, no permutations of %s form a word.\n", first);
    }
  } while (yn != 'n' && yn != 'N');
  fclose(save);
  return 0;
}
