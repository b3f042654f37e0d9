#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

#define OK      0
#define BLOCKED (-1)
#define CLEAR   "\033[2J\033[H"
#define GREEN   "\033[1;32m"
#define RESET   "\033[0m"

int randMove(char (*canvas)[10], int *cursor, char glyph) {
  const int offsets[] = {0, 1, 0, -1, 0};
  int dir = rand() % 4;

  for (int attempt = 0; attempt < 4; attempt++) {
    int row = cursor[0] + offsets[dir];
    int col = cursor[1] + offsets[dir + 1];
    if (row >= 0 && col >= 0 && row < 10 && col < 10 && !isalpha(canvas[row][col])) {
      canvas[row][col] = glyph;
      cursor[0] = row;
      cursor[1] = col;
      return OK;
    }
    if (++dir == 4) dir = 0;
  }
  return BLOCKED;
}

int main(void) {
  char canvas[10][10];
  int cursor[2] = {0, 0};
  unsigned seed = 0;

  printf(CLEAR "Seed: ");
  scanf("%u", &seed);
  srand(seed);
  for (int n = 0; n < 100; n++) canvas[n / 10][n % 10] = n ? '.' : 'A';
  for (char glyph = 'B'; glyph <= 'Z'; glyph++)
    if (randMove(canvas, cursor, glyph) < 0) break;

  printf(CLEAR);
  for (int row = 0; row < 10; row++) {
    for (int col = 0; col < 10; col++) {
      if (isalpha(canvas[row][col])) printf(GREEN "%c " RESET, canvas[row][col]);
      else printf(". ");
    }
    printf("\n");
  }
  return EXIT_SUCCESS;
}
