#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>

int values[36];

void drawBoxes()
{
    for (int i = 0; i <= 36; ++i) {
        if (i % 6 == 0)
            std::cout << (i ? "|\n" : "") << "+======+======+======+======+======+======+\n";
        if (i < 36)
            std::cout << "| " << std::setw(4) << values[i] << ' ';
    }
}

int main()
{
    std::srand(std::time(nullptr));
    for (int &v : values)
        v = std::rand() % 10000;
    drawBoxes();

    while (!std::is_sorted(values, values + 36)) {
        int row, col, toRow, toCol;
        std::cout << "Move from (row col) to (row col), 1-6: ";
        if (!(std::cin >> row >> col >> toRow >> toCol))
            return 0;
        bool right = toRow == row && toCol == col + 1;
        bool left = toRow == row && toCol == col - 1;
        bool down = toCol == col && toRow == row + 1;
        bool up = toCol == col && row == toRow - 1;
        if (std::min({row, col, toRow, toCol}) < 1 || std::max({row, col, toRow, toCol}) > 6) {
            std::cout << "That is outside the grid.\n";
        } else if (right || left || down || up) {
            std::swap(values[6 * row + col - 7], values[6 * toRow + toCol - 7]);
            drawBoxes();
        } else {
            std::cout << "You cannot swap those two.\n";
        }
    }
    std::cout << "Success! The numbers are ascending.\n";
}
