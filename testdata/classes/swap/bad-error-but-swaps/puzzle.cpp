#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <random>
using namespace std;

void show_grid(const int (&g)[36])
{
    for (int row = 0; row < 6; row++) {
        cout << "┌────┐┌────┐┌────┐┌────┐┌────┐┌────┐\n";
        for (int col = 0; col < 6; col++)
            cout << "│" << setw(4) << g[6 * row + col] << "│";
        cout << "\n└────┘└────┘└────┘└────┘└────┘└────┘\n";
    }
}

int main()
{
    mt19937 twister(time(nullptr));
    int g[36];
    for (int &value : g)
        value = twister() % 10000;
    show_grid(g);

    while (!is_sorted(begin(g), end(g))) {
        int row_a, col_a, row_b, col_b;
        cout << "Rows and columns to swap (1-6): ";
        if (!(cin >> row_a >> col_a >> row_b >> col_b))
            return 0;
        if (min({row_a, col_a, row_b, col_b}) < 1 || max({row_a, col_a, row_b, col_b}) > 6) {
            cout << "Error: outside the grid.\n";
            continue;
        }
        if (abs(row_a - row_b) + abs(col_a - col_b) != 1) {
            cout << "Error: those are not adjacent.\n";
        }
        swap(g[6 * (row_a - 1) + col_a - 1], g[6 * (row_b - 1) + col_b - 1]);
        show_grid(g);
    }
    cout << "Sorted - you win!\n";
}
