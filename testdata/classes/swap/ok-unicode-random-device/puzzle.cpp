#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>

class Puzzle {
 public:
  Puzzle() {
    std::random_device device;
    std::mt19937 engine(device());
    std::uniform_int_distribution<int> pick(1, 9999);
    for (int& cell : cells_) cell = pick(engine);
  }
  bool solved() const { return std::is_sorted(cells_.begin(), cells_.end()); }
  bool move(int a, int b) {
    if (a > b) std::swap(a, b);
    if (a < 0 || b > 35) return false;
    if (b - a != 6 && !(b - a == 1 && b % 6 != 0)) return false;
    std::swap(cells_[a], cells_[b]);
    return true;
  }
  void print() const {
    line("┌", "┬", "┐");
    for (int i = 0; i < 36; ++i) {
      std::cout << "│ " << std::setw(4) << cells_[i] << ' ';
      if (i % 6 < 5) continue;
      std::cout << "│\n";
      if (i < 35) line("├", "┼", "┤");
    }
    line("└", "┴", "┘");
  }

 private:
  static void line(std::string left, std::string mid, std::string right) {
    for (int i = 0; i < 6; ++i) std::cout << (i ? mid : left) << "──────";
    std::cout << right << '\n';
  }
  std::array<int, 36> cells_;
};

int main() {
  Puzzle puzzle;
  std::cout << "Cells are numbered 1 to 36, left to right, top to bottom.\n";
  puzzle.print();
  while (!puzzle.solved()) {
    int a, b;
    std::cout << "Two cells → ";
    if (!(std::cin >> a >> b)) return 0;
    if (puzzle.move(a - 1, b - 1)) puzzle.print();
    else std::cout << "✗ Those cells are not neighbours.\n";
  }
  std::cout << "★ Solved! ★\n";
}
