#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char b[10][10], int pos[2], char ch)
{
   int jump[4] = {-10, 10, -1, 1};
   int d = rand() % 4;
   for (int n = 0; n < 4; n++)
   {
      int cell = pos[0] * 10 + pos[1] + jump[(d + n) % 4];
      if (cell >= 0 && cell < 100 && b[cell / 10][cell % 10] == '.')
      {
         pos[0] = cell / 10;
         pos[1] = cell % 10;
         b[pos[0]][pos[1]] = ch;
         return OK;
      }
   }
   return BLOCKED;
}

int main()
{
   char b[10][10], ch = 'B';
   int pos[2] = {0, 0}, seed, cell;
   printf("Enter seed number: ");
   scanf("%d", &seed);
   srand(seed);
   for (cell = 0; cell < 100; cell++)
      b[cell / 10][cell % 10] = '.';
   b[0][0] = 'A';
   while (ch <= 'Z' && randMove(b, pos, ch))
      ch++;
   for (cell = 0; cell < 100; cell++)
   {
      printf("%c ", b[cell / 10][cell % 10]);
      if ((cell + 1) % 10 == 0) printf("\n");
   }
   return 0;
}
