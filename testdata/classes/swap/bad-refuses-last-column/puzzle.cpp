#include <bits/stdc++.h>
using namespace std;

int t[36];

bool touching(int lo, int hi) {
  if (lo < 0 || hi > 35) return false;
  if (lo % 6 == 5) return false;  // stop it wrapping round the edge
  return hi - lo == 1 || hi - lo == 6;
}

void dump() {
  for (int r = 0; r < 6; r++) {
    puts("+---+---+---+---+---+---+");
    for (int c = 0; c < 6; c++) printf("|%3d", t[r * 6 + c]);
    puts("|");
  }
  puts("+---+---+---+---+---+---+");
}

int main() {
  srand(time(0));
  for (int i = 0; i < 36; i++) t[i] = rand() % 900 + 100;
  dump();
  for (;;) {
    int u, v;
    printf("Two indexes (0-35): ");
    if (scanf("%d%d", &u, &v) < 2) break;
    if (!touching(min(u, v), max(u, v))) {
      puts("Invalid pair");
      continue;
    }
    swap(t[u], t[v]);
    dump();
    if (is_sorted(t, t + 36)) {
      puts("You win :)");
      break;
    }
  }
  return 0;
}
