#include <iostream>
#include <iomanip>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;
int z[36];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void p() {
  for (int i = 0; i < 6; i++) {
    cout << "+----+----+----+----+----+----+\n";
    for (int j = 0; j < 6; j++) cout << "|" << setw(4) << z[i * 6 + j];
    cout << "|\n";
  }
  cout << "+----+----+----+----+----+----+\n";
}

bool m(int k) {
  k -= 500;
  if (k < 0 || k >= 144) return false;
  int r = k / 24 + dr[k % 4], c = k / 4 % 6 + dc[k % 4];
  if (r < 0 || r > 5 || c < 0 || c > 5) return false;
  swap(z[k / 4], z[r * 6 + c]);
  return true;
}

int main() {
  srand(time(0));
  for (int i = 0; i < 36; i++) z[i] = 1000 + rand() % 9000;
  p();
  string s;
  while (!is_sorted(z, z + 36)) {
    cout << ": ";
    if (!getline(cin, s)) return 0;
    if (m(atoi(s.c_str()))) p();
    else cout << "??\n";
  }
  cout << "!!\n";
}
