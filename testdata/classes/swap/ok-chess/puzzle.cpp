#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int at(int r, int c) { return r < 0 || r > 5 || c < 0 || c > 5 ? -1 : r * 6 + c; }
int b[36];

void show() {
  cout << "     A      B      C      D      E      F\n";
  for (int r = 0; r < 6; r++) {
    cout << "  +------+------+------+------+------+------+\n" << r + 1 << " ";
    for (int c = 0; c < 6; c++) cout << "| " << setw(4) << b[r*6+c] << " ";
    cout << "|" << endl;
  }
  cout << "  +------+------+------+------+------+------+\n";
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
    string s, t;
    cout << "Swap which two squares (e.g. A1 B1)? ";
    if (!(cin >> s >> t)) return 0;
    p = s.size() == 2 ? at(s[1] - '1', toupper(s[0]) - 'A') : -1;
    q = t.size() == 2 ? at(t[1] - '1', toupper(t[0]) - 'A') : -1;
    if (p < 0 || q < 0 || abs(p/6 - q/6) + abs(p%6 - q%6) != 1) {
      cout << "Those squares do not touch.\n";
      continue;
    }
    swap(b[p], b[q]);
    show();
  }
  cout << "Well played, all in order!\n";
  return 0;
}
