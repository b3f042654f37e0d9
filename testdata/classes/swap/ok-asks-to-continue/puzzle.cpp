#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
typedef vector<vector<int> > Matrix;

void print(Matrix m) {
  for (size_t i = 0; i < m.size(); i++) {
    cout << "-------------------------------------\n";
    for (size_t j = 0; j < m.size(); j++) {
      cout << "|";
      cout.width(5);
      cout << m[i][j];
    }
    cout << "|\n";
  }
  cout << "-------------------------------------\n";
}

bool inOrder(Matrix m) {
  vector<int> flat;
  for (auto row : m) flat.insert(flat.end(), row.begin(), row.end());
  for (int i = 35; i > 0; i--)
    if (flat[i] < flat[i - 1]) return false;
  return true;
}

int main() {
  srand(time(0));
  Matrix m(6, vector<int>(6));
  for (auto &row : m)
    for (auto &x : row) x = rand() % 9999;
  print(m);
  char again = 'y';
  while (again == 'y' || again == 'Y') {
    int i, j, k, l;
    cout << "Row and column of both numbers (1 to 6): ";
    if (!(cin >> i >> j >> k >> l)) break;
    try {
      if (abs(i - k) + abs(j - l) != 1) throw 1;
      swap(m.at(i - 1).at(j - 1), m.at(k - 1).at(l - 1));
      print(m);
    } catch (...) {
      cout << "Invalid swap.\n";
    }
    if (inOrder(m)) {
      cout << "You have won the game!\n";
      return 0;
    }
    cout << "Continue? (y/n) ";
    cin >> again;
  }
  cout << "Thanks for playing.\n";
}
