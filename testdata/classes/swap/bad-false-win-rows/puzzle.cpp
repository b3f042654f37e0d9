#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int sq[6][6];

int sortedRows()
{
  int total = 0;
  for (int r = 0; r < 6; r++)
    total += is_sorted(sq[r], sq[r] + 6);
  return total;
}

void picture()
{
  for (int r = 0; r < 6; r++) {
    printf(":------:------:------:------:------:------:\n");
    printf("| %4d | %4d | %4d | %4d | %4d | %4d |\n", sq[r][0], sq[r][1], sq[r][2], sq[r][3], sq[r][4], sq[r][5]);
  }
  printf(":------:------:------:------:------:------:\n");
}

int main()
{
  srand(time(NULL));
  for (int r = 0; r < 6; r++)
    for (int c = 0; c < 6; c++)
      sq[r][c] = rand() % 10000;
  picture();
  while (sortedRows() < 6) {
    int a, b, x, y;
    cout << "Locations (row col row col, 0 to 5)? ";
    if (!(cin >> a >> b >> x >> y)) return 0;
    if (min({a, b, x, y}) >= 0 && max({a, b, x, y}) <= 5 && abs(a - x) + abs(b - y) == 1) {
      swap(sq[a][b], sq[x][y]);
      picture();
    } else
      cout << "Not a legal swap\n";
  }
  cout << "Congratulations! You sorted the puzzle.\n";
}
