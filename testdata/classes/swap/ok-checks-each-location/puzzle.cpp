#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

struct Spot { int row, col; };

Spot readSpot(string which)
{
  Spot s;
  while (true)
  {
    cout << which << " location (row column): ";
    if (!(cin >> s.row >> s.col)) exit(0);
    if (s.row >= 1 && s.row <= 6 && s.col >= 1 && s.col <= 6) return s;
    cout << "Rows and columns go from 1 to 6." << endl;
  }
}

// prints the table and tells whether it is in order
bool printTable(int t[7][7])
{
  bool ordered = true;
  int before = 0;
  for (int r = 1; r <= 6; r++)
  {
    cout << "+----+ +----+ +----+ +----+ +----+ +----+" << endl;
    for (int c = 1; c <= 6; c++)
    {
      cout << "|" << setfill('0') << setw(4) << t[r][c] << "| ";
      ordered = ordered && before <= t[r][c];
      before = t[r][c];
    }
    cout << endl << "+----+ +----+ +----+ +----+ +----+ +----+" << endl;
  }
  return ordered;
}

int main()
{
  int t[7][7];
  srand(time(nullptr));
  for (int r = 1; r <= 6; r++)
    for (int c = 1; c <= 6; c++) t[r][c] = rand() % 10000;
  while (!printTable(t))
  {
    Spot a = readSpot("First"), b = readSpot("Second");
    while (abs(a.row - b.row) + abs(a.col - b.col) != 1)
    {
      cout << "ERROR - not adjacent. Start again." << endl;
      a = readSpot("First");
      b = readSpot("Second");
    }
    swap(t[a.row][a.col], t[b.row][b.col]);
  }
  cout << "The puzzle is solved." << endl;
}
