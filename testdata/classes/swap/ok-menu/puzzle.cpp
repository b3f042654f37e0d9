#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int at(int r, int c) { return r < 0 || r > 5 || c < 0 || c > 5 ? -1 : r * 6 + c; }
int b[36];

void show() {
  for (int r = 0; r < 6; r++) {
    cout << "*******************************************\n";
    for (int c = 0; c < 6; c++) cout << "* " << setw(4) << b[r*6+c] << " ";
    cout << "*" << endl;
  }
  cout << "*******************************************\n";
}

bool inOrder() {
  for (int i = 1; i < 36; i++)
    if (b[i-1] > b[i]) return false;
  return true;
}

int main() {
  srand(time(0));
  for (int i = 0; i < 36; i++) b[i] = rand() % 10000;
  show();
  while (!inOrder()) {
    int p, q;
    int ch, r1, c1, r2, c2;
    cout << "1. Swap\n2. Show board\n3. Quit\nChoice: ";
    if (!(cin >> ch) || ch == 3) return 0;
    if (ch != 1) { show(); continue; }
    cout << "First row (0-5): "; cin >> r1;
    cout << "First column (0-5): "; cin >> c1;
    cout << "Second row (0-5): "; cin >> r2;
    cout << "Second column (0-5): "; cin >> c2;
    if (!cin) return 0;
    p = at(r1, c1); q = at(r2, c2);
    if (p < 0 || q < 0 || abs(p/6 - q/6) + abs(p%6 - q%6) != 1) {
      cout << "** ILLEGAL MOVE **\n";
      continue;
    }
    swap(b[p], b[q]);
    show();
  }
  cout << "*** YOU WIN ***\n";
  return 0;
}
