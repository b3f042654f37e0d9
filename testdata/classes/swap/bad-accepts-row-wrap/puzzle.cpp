#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

string pad(int n) {
  string s = to_string(n);
  return string(4 - s.size(), ' ') + s;
}

void showAll(int slots[]) {
  string dashes = "+" + string(41, '-') + "+\n";
  cout << dashes;
  for (int start = 0; start < 36; start += 6) {
    for (int k = 0; k < 6; k++) cout << "| " + pad(slots[start + k]) + " ";
    cout << "|\n" << dashes;
  }
}

int main() {
  int slots[36];
  srand(time(0));
  for (int k = 0; k < 36; k++) slots[k] = rand() % 10000;
  showAll(slots);
  bool playing = true;
  while (playing) {
    int one, two;
    cout << "Pick two slots from 1 to 36: ";
    if (!(cin >> one >> two)) return 0;
    int gap = abs(one - two);
    if (one < 1 || two < 1 || one > 36 || two > 36 || (gap != 1 && gap != 6)) {
      cout << "Oops, those slots are not adjacent.\n";
      continue;
    }
    swap(slots[one - 1], slots[two - 1]);
    showAll(slots);
    playing = false;
    for (int k = 0; k < 35; k++)
      if (slots[k] > slots[k + 1]) playing = true;
  }
  cout << "Hooray, you won!\n";
}
