#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char (*dict)[20];
char *marked;   // marked[i] is 1 when dict[i] is an answer
int n;

int indexOf(char *key)
{
   int lo = 0, hi = n - 1;
   while (lo <= hi)
   {
      int m = (lo + hi) / 2;
      if (!strcmp(key, dict[m])) return m;
      if (strcmp(key, dict[m]) > 0) lo = m + 1; else hi = m - 1;
   }
   return -1;
}

void arrange(char *s, int left)
{
   if (left <= 1)
   {
      int at = indexOf(s);
      if (at >= 0) marked[at] = 1;
      return;
   }
   for (int i = 0; i < left; i++)
   {
      char t = s[i]; s[i] = s[left-1]; s[left-1] = t;
      arrange(s, left - 1);
      t = s[i]; s[i] = s[left-1]; s[left-1] = t;
   }
}

int main()
{
   FILE *d = fopen("dictionary.txt", "r"), *o = fopen("jumbleout.txt", "w");
   char s[20], c;
   fscanf(d, "%d", &n);
   dict = malloc(n * 20);
   marked = malloc(n);
   for (int i = 0; i < n; i++) fscanf(d, "%s", dict[i]);

   while (printf("Solve a jumble (Y/N)? "), scanf(" %c", &c) == 1 && c != 'N' && c != 'n')
   {
      int shown = 0;
      printf("Jumble: ");
      scanf("%s", s);
      memset(marked, 0, n);
      arrange(s, strlen(s));
      for (int i = 0; i < n; i++)
         if (marked[i])
         {
            printf("%s%s", shown++ ? ", " : "Solutions: ", dict[i]);
            fprintf(o, "A permutation of %s that is a valid word is %s.\n", s, dict[i]);
         }
      if (!shown)
      {
         printf("No solutions.");
         fprintf(o, "Sorry, no permutations of %s form a word.\n", s);
      }
      printf("\n");
   }
   free(dict); free(marked);
   fclose(d); fclose(o);
   return 0;
}
