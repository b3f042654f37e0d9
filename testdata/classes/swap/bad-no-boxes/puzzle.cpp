#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void list(int v[])
{
  cout << endl;
  for (int i = 0; i < 36; i++)
    cout << v[i] << (i % 6 == 5 ? "\n" : "\t");
  cout << endl;
}

bool over(int v[])
{
  for (int i = 0; i < 36; i++)
    for (int j = i + 1; j < 36; j++)
      if (v[j] < v[i]) return false;
  return true;
}

int main()
{
  int v[36];
  srand(time(0));
  for (int i = 0; i < 36; i++) v[i] = rand() % 10000;
  list(v);
  while (!over(v))
  {
    int r, c, rr, cc;
    cout << "First row and column (0-5): ";
    cin >> r >> c;
    cout << "Second row and column (0-5): ";
    cin >> rr >> cc;
    if (!cin) return 0;
    if (min(min(r, c), min(rr, cc)) < 0 || max(max(r, c), max(rr, cc)) > 5)
      cout << "Out of the grid." << endl;
    else if (abs(r - rr) + abs(c - cc) != 1)
      cout << "Not neighbours." << endl;
    else
    {
      swap(v[r * 6 + c], v[rr * 6 + cc]);
      list(v);
    }
  }
  cout << "Sorted! Game over." << endl;
}
