#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS    10
#define COLS    10
#define OK      1
#define BLOCKED 0

int randMove(char field[ROWS][COLS], int here[2], char label)
{
   int options[4][2];
   int count = 0;

   // make a list of the places we can go
   for (int r = here[0] - 1; r <= here[0] + 1; r++)
      for (int c = here[1] - 1; c <= here[1] + 1; c++)
      {
         if (r < 0 || c < 0 || r >= ROWS || c >= COLS)
            continue;
         if (abs(r - here[0]) + abs(c - here[1]) == 1 && field[r][c] == '.')
         {
            options[count][0] = r;
            options[count][1] = c;
            count++;
         }
      }
   if (count == 0)
      return BLOCKED;

   int pick = rand() % count;
   here[0] = options[pick][0];
   here[1] = options[pick][1];
   field[here[0]][here[1]] = label;
   return OK;
}

int main(void)
{
   char field[ROWS][COLS];
   int here[2] = { 0, 0 };
   unsigned int seed;

   memset(field, '.', sizeof field);
   field[0][0] = 'A';
   printf("\nEnter the seed for the random number generator: ");
   scanf("%u", &seed);
   srand(seed);

   for (char label = 'B'; label <= 'Z' && randMove(field, here, label); label++)
      ;

   printf("\n\n");
   for (int r = 0; r < ROWS; r++)
   {
      for (int c = 0; c < COLS; c++)
         printf("%2c", field[r][c]);
      printf("\n");
   }
   printf("\n\n");
}
