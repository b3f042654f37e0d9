#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>
using namespace std;

void waitForKey() {
    string ignored;
    cout << "Press Enter to continue...";
    getline(cin, ignored);
}

void view(int *n) {
    string bar(43, '#');
    cout << '\n' << bar << '\n';
    for (int i = 1; i <= 36; i++) {
        cout << "# " << setw(4) << n[i - 1] << ' ';
        if (i % 6 == 0) cout << "#\n" << bar << '\n';
    }
}

int main() {
    int n[36];
    srand(time(0));
    generate(n, n + 36, [] { return rand() % 10000; });
    cout << "SORT IT OUT\nPut all 36 numbers in ascending order to win.\n"
         << "Type a move as row, column, row, column. Example: 2 3 2 4\n";
    waitForKey();
    view(n);
    string text;
    while (!is_sorted(n, n + 36)) {
        cout << "Move: ";
        if (!getline(cin, text)) return 0;
        replace(text.begin(), text.end(), ',', ' ');
        istringstream in(text);
        int m[4] = {0, 0, 0, 0};
        bool good = true;
        for (int &k : m) good = good && in >> k && k > 0 && k < 7;
        if (!good || abs(m[0] - m[2]) + abs(m[1] - m[3]) != 1) {
            cout << "That move is not allowed.\n";
            continue;
        }
        swap(n[(m[0] - 1) * 6 + m[1] - 1], n[(m[2] - 1) * 6 + m[3] - 1]);
        view(n);
    }
    cout << "Everything is sorted. You are a champion!\n";
    waitForKey();
}
