#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char Word[20];
Word *all;
int total;
FILE *txt;

int present(Word w, int begin, int end)
{
  if (begin >= end)
    return 0;
  int pivot = (begin + end) / 2;
  int diff = strcmp(w, all[pivot]);
  if (diff < 0)
    return present(w, begin, pivot);
  if (diff > 0)
    return present(w, pivot + 1, end);
  return 1;
}

int unjumble(Word given, Word sofar, int step)
{
  int n = 0;
  if (given[step] == 0)
    {
      if (!present(sofar, 0, total - 1))
        return 0;
      printf("A permutation of %s that is a valid word is %s.\n", given, sofar);
      fprintf(txt, "A permutation of %s that is a valid word is %s.\n", given, sofar);
      return 1;
    }
  /* put the next letter in every possible gap */
  for (int gap = 0; gap <= step; gap++)
    {
      Word longer;
      sprintf(longer, "%.*s%c%s", gap, sofar, given[step], sofar + gap);
      n += unjumble(given, longer, step + 1);
    }
  return n;
}

int main(void)
{
  Word given, empty = "", yes;
  FILE *f = fopen("dictionary.txt", "r");
  fscanf(f, "%d", &total);
  all = malloc(total * sizeof(Word));
  for (int i = 0; i < total; i++)
    fscanf(f, "%s", all[i]);
  txt = fopen("jumbleout.txt", "w");
  printf("Any jumbles today? ");
  while (scanf("%s", yes) == 1 && strchr("yY", yes[0]))
    {
      printf("Go ahead: ");
      scanf("%s", given);
      if (unjumble(given, empty, 0) == 0)
        {
          printf("Sorry, no permutations of %s form a word.\n", given);
          fprintf(txt, "Sorry, no permutations of %s form a word.\n", given);
        }
      printf("Any more? ");
    }
  free(all);
  fclose(txt);
  return 0;
}
