#include <cstdio>
#include <cstdlib>
#include <ctime>
int box[37];
void line() { for (int i = 0; i < 6; i++) printf("+-------"); printf("+\n"); }
void show() {
  line();
  for (int r = 0; r < 6; r++) {
    for (int c = 1; c <= 6; c++) printf("|#%-2d    ", r * 6 + c);
    printf("|\n");
    for (int c = 1; c <= 6; c++) printf("|  %4d ", box[r * 6 + c]);
    printf("|\n");
    line();
  }
}
int main() {
  srand(time(0));
  for (int i = 1; i <= 36; i++) box[i] = rand() % 10000;
  int moves = 0;
  for (;;) {
    show();
    int good = 0, p, q;
    for (int i = 1; i < 36; i++) if (box[i] <= box[i + 1]) good++;
    if (good == 35) { printf("Puzzle solved in %d moves\n", moves); return 0; }
    printf("Moves so far: %d\nEnter two box numbers (1-36), 0 0 to give up: ", moves);
    if (scanf("%d %d", &p, &q) != 2 || p == 0) return 1;
    if (p > q) { int t = p; p = q; q = t; }
    if (p < 1 || q > 36) printf("Box does not exist.\n");
    else if (q - p == 6 || (q - p == 1 && p % 6 != 0)) { int t = box[p]; box[p] = box[q]; box[q] = t; moves++; }
    else printf("Illegal move.\n");
  }
}
