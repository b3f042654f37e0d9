#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int ROWS = 6, COLS = 6;
int puzzle[ROWS][COLS];

bool onBoard(int r, int c) {
    return r > 0 && r < ROWS && c > 0 && c <= COLS;
}

void displayPuzzle() {
    cout << "       1      2      3      4      5      6" << endl;
    for (int r = 0; r < ROWS; r++) {
        cout << "   " << string(43, '-') << endl << r + 1 << ": ";
        for (int c = 0; c < COLS; c++) cout << "|" << setw(5) << puzzle[r][c] << " ";
        cout << "|" << endl;
    }
    cout << "   " << string(43, '-') << endl;
}

bool puzzleDone() {
    int previous = puzzle[0][0];
    for (auto &line : puzzle)
        for (int current : line) {
            if (previous > current) return false;
            previous = current;
        }
    return true;
}

int main() {
    srand(time(0));
    for (int i = 0; i < ROWS * COLS; i++) puzzle[i / COLS][i % COLS] = rand() % 10000;
    displayPuzzle();
    while (!puzzleDone()) {
        int ra, ca, rb, cb;
        cout << "Location A: ";
        cin >> ra >> ca;
        cout << "Location B: ";
        if (!(cin >> rb >> cb)) return 0;
        if (!onBoard(ra, ca) || !onBoard(rb, cb)) cout << "Error: no such location" << endl;
        else if (abs(ra - rb) + abs(ca - cb) != 1) cout << "Error: not adjacent" << endl;
        else {
            swap(puzzle[ra - 1][ca - 1], puzzle[rb - 1][cb - 1]);
            displayPuzzle();
        }
    }
    cout << "Puzzle solved!" << endl;
}
