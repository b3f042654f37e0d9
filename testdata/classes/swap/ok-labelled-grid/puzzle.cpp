// Number sorting puzzle
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
using namespace std;

const int SIZE = 6;

void fillBoard(int board[][SIZE])
{
    bool used[10000] = {false};
    for (int i = 0; i < SIZE * SIZE; i++) {
        int value;
        do {
            value = rand() % 10000;
        } while (used[value]);
        used[value] = true;
        board[i / SIZE][i % SIZE] = value;
    }
}

void showBoard(int board[][SIZE])
{
    const char *rule = "  +------+------+------+------+------+------+\n";
    for (int c = 1; c <= SIZE; c++)
        cout << setw(7) << c;
    cout << "\n" << rule;
    for (int r = 0; r < SIZE; r++) {
        cout << r + 1 << " |";
        for (int c = 0; c < SIZE; c++)
            cout << setw(5) << board[r][c] << " |";
        cout << "\n" << rule;
    }
}

bool isSorted(int board[][SIZE])
{
    for (int i = 1; i < SIZE * SIZE; i++)
        if (board[i / SIZE][i % SIZE] < board[(i - 1) / SIZE][(i - 1) % SIZE])
            return false;
    return true;
}

bool inRange(int n) { return n >= 1 && n <= SIZE; }

int main()
{
    int board[SIZE][SIZE], r1, c1, r2, c2;
    srand(time(0));
    fillBoard(board);
    showBoard(board);
    while (!isSorted(board)) {
        cout << "Enter two adjacent locations (row col row col): ";
        if (!(cin >> r1 >> c1 >> r2 >> c2))
            return 0;
        if (!inRange(r1) || !inRange(c1) || !inRange(r2) || !inRange(c2)) {
            cout << "Error: that location is off the board.\n";
        } else if (abs(r1 - r2) + abs(c1 - c2) != 1) {
            cout << "Error: the locations are not adjacent.\n";
        } else {
            swap(board[r1 - 1][c1 - 1], board[r2 - 1][c2 - 1]);
            showBoard(board);
        }
    }
    cout << "Congratulations, you sorted the board!\n";
    return 0;
}
