#include <iostream>
#include <iomanip>
#include <ctime>
#include <cstdlib>
using namespace std;

void getIndex(const char label[], int &n);
void drawGrid(int a[]);
bool checkWin(int a[]);

int main() {
   int a[36], r1, c1, r2, c2;
   srand(time(0));
   for (int &n : a) n = 10 + rand() % 9990;
   drawGrid(a);
   while (!checkWin(a)) {
      getIndex("Row of tile A", r1);
      getIndex("Column of tile A", c1);
      getIndex("Row of tile B", r2);
      getIndex("Column of tile B", c2);
      if (r1 != r2 && c1 != c2) cout << "You may only move in a straight line!\n";
      else if (abs(r1 - r2 + c1 - c2) != 1) cout << "The tiles must be side by side!\n";
      else swap(a[6 * r1 + c1], a[6 * r2 + c2]);
      drawGrid(a);
   }
   cout << "*** VICTORY ***\n";
}

void getIndex(const char label[], int &n) {
   cout << label << ": ";
   cin >> n;
   while (cin && (n < 0 || n > 5)) {
      cout << "Out of range! " << label << ": ";
      cin >> n;
   }
   if (!cin) exit(1);
}

void drawGrid(int a[]) {
   cout << "\n      C0     C1     C2     C3     C4     C5\n";
   cout << "    _________________________________________\n";
   for (int r = 0; r < 6; r++) {
      cout << "   |      |      |      |      |      |      |\nR" << r << " |";
      for (int c = 0; c < 6; c++) cout << setw(5) << a[6 * r + c] << " |";
      cout << "\n   |______|______|______|______|______|______|\n";
   }
}

bool checkWin(int a[]) {
   for (int i = 0; i < 35; i++)
      if (a[i] > a[i + 1]) return false;
   return true;
}
