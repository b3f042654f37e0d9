// Sort 36 numbers by swapping neighbours.
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <iomanip>
using namespace std;

const int SIDE = 6;
int board[SIDE][SIDE];

void draw()
{
    const char *rule = "+------+------+------+------+------+------+\n";
    cout << rule;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++)
            cout << "| " << setw(4) << board[row][column] << ' ';
        cout << "|\n" << rule;
    }
}

bool sorted()
{
    for (int i = 1; i < SIDE * SIDE; i++)
        if (board[(i - 1) / SIDE][(i - 1) % SIDE] > board[i / SIDE][i % SIDE])
            return false;
    return true;
}

bool onBoard(int row, int column)
{
    return row >= 1 && row <= SIDE && column >= 1 && column <= SIDE;
}

int main()
{
    srand(time(0));
    for (int i = 0; i < SIDE * SIDE; i++)
        board[i / SIDE][i % SIDE] = rand() % 10000;
    draw();
    while (!sorted()) {
        int r1, c1, r2, c2;
        cout << "Row and column of two neighbours: ";
        if (!(cin >> r1 >> c1 >> r2 >> c2))
            return 0;
        if (onBoard(r1, c1) && onBoard(r2, c2) && abs(r1 - r2) + abs(c1 - c2) == 1) {
            swap(board[r1 - 1][c1 - 1], board[r2 - 1][c2 - 1]);
            draw();
        } else {
            cout << "Those cells cannot be swapped.\n";
        }
    }
    cout << "You have sorted the board!\n";
}
