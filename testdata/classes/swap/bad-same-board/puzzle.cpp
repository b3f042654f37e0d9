#include <iostream>
#include <iomanip>
#include <cstdlib>
using namespace std;

int numbers[6][6];

bool printAndCheck() {
    int smallest = 0, mistakes = 0;
    for (auto &row : numbers) {
        cout << "+----+----+----+----+----+----+\n";
        for (int n : row) {
            cout << "|" << setw(4) << n;
            if (n < smallest) mistakes++;
            smallest = n;
        }
        cout << "|\n";
    }
    cout << "+----+----+----+----+----+----+\n";
    return mistakes == 0;
}

bool legal(int a, int b, int c, int d) {
    for (int n : {a, b, c, d})
        if (n < 1 || n > 6) return false;
    return abs(a - c) + abs(b - d) == 1;
}

int main() {
    // random numbers
    for (auto &row : numbers)
        for (int &n : row) n = rand() % 10000;

    while (!printAndCheck()) {
        int a, b, c, d;
        cout << "Enter row, column, row, column with spaces: ";
        if (!(cin >> a >> b >> c >> d)) return 0;
        if (legal(a, b, c, d))
            swap(numbers[a - 1][b - 1], numbers[c - 1][d - 1]);
        else
            cout << "Error, those can not be swapped\n";
    }
    cout << "You win\n";
    return 0;
}
