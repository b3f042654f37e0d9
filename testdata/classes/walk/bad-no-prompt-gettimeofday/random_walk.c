#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#define OK 0
#define BLOCKED -1

typedef struct { int row, col; } cell_t;

int randMove(char grid[10][10], int pos[2], char label) {
  cell_t all[4] = {{pos[0], pos[1] + 1}, {pos[0] - 1, pos[1]},
                   {pos[0], pos[1] - 1}, {pos[0] + 1, pos[1]}};
  size_t kept = 0;
  for (size_t i = 0; i < 4; i++) {
    cell_t c = all[i];
    if (c.row >= 0 && c.row < 10 && c.col >= 0 && c.col < 10 && grid[c.row][c.col] == '.')
      all[kept++] = c;
  }
  if (kept == 0) return BLOCKED;
  cell_t next = all[rand() % kept];
  grid[next.row][next.col] = label;
  pos[0] = next.row;
  pos[1] = next.col;
  return OK;
}

int main(void) {
  // microseconds, so two runs in the same second are different
  struct timeval now;
  gettimeofday(&now, NULL);
  srand(now.tv_usec);

  char grid[10][10];
  int pos[2] = {0, 0};
  memset(grid, '.', sizeof grid);
  grid[0][0] = 'A';
  for (char label = 'B'; label <= 'Z'; label++)
    if (randMove(grid, pos, label) != OK) break;
  for (int row = 0; row < 10; row++) {
    for (int col = 0; col < 10; col++) printf(" %c", grid[row][col]);
    putchar('\n');
  }
}
