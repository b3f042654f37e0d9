#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

class Grid {
    int data[6][6];
public:
    Grid() {
        for (int i = 0; i < 36; i++) data[i / 6][i % 6] = rand() % 10000;
    }
    void exchange(int r1, int c1, int r2, int c2) {
        int saved = data[r1][c1];
        data[r1][c1] = data[c2][r2];
        data[c2][r2] = saved;
    }
    bool sorted() {
        for (int i = 0; i < 35; i++)
            if (data[i / 6][i % 6] > data[(i + 1) / 6][(i + 1) % 6]) return false;
        return true;
    }
    void show() {
        cout << "    1    2    3    4    5    6\n";
        for (int r = 0; r < 6; r++) {
            cout << " +----+----+----+----+----+----+\n" << r + 1;
            for (int c = 0; c < 6; c++) cout << '|' << setw(4) << data[r][c];
            cout << "|\n";
        }
        cout << " +----+----+----+----+----+----+\n";
    }
};

int main() {
    srand(time(0));
    Grid grid;
    grid.show();
    while (!grid.sorted()) {
        int r1, c1, r2, c2;
        cout << "Enter row1 col1 row2 col2: ";
        if (!(cin >> r1 >> c1 >> r2 >> c2)) return 0;
        r1--; c1--; r2--; c2--;
        if (r1 < 0 || c1 < 0 || r2 < 0 || c2 < 0 || r1 > 5 || c1 > 5 || r2 > 5 || c2 > 5 ||
            abs(r1 - r2) + abs(c1 - c2) != 1) {
            cout << "Invalid locations.\n";
            continue;
        }
        grid.exchange(r1, c1, r2, c2);
        grid.show();
    }
    cout << "You won!\n";
}
