#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int countMisplaced(int *cells)
{
    int misplaced = 0;
    for (int i = 0; i < 36; i++)
    {
        int here = cells[i];
        int next = cells[i + 1];
        if (here > next && i != 35)
            misplaced++;
    }
    return misplaced;
}

void printCells(int *cells)
{
    for (int i = 0; i < 36; i += 6)
    {
        cout << "+-------+-------+-------+-------+-------+-------+\n";
        for (int j = i; j < i + 6; j++)
            cout << "|" << setw(6) << cells[j] << " ";
        cout << "|\n";
    }
    cout << "+-------+-------+-------+-------+-------+-------+\n";
}

int main()
{
    int *cells = new int[36];
    int r, c, s, d;
    srand(time(0));
    for (int i = 0; i < 36; i++)
        cells[i] = rand() % 10000;
    printCells(cells);
    while (countMisplaced(cells) > 0 && cout << "Swap (row col row col, 1-6): " && cin >> r >> c >> s >> d)
    {
        if (r < 1 || r > 6 || c < 1 || c > 6 || s < 1 || s > 6 || d < 1 || d > 6 || abs(r - s) + abs(c - d) != 1)
        {
            cout << "Error: choose adjacent cells.\n";
            continue;
        }
        swap(cells[(r - 1) * 6 + c - 1], cells[(s - 1) * 6 + d - 1]);
        printCells(cells);
    }
    if (countMisplaced(cells) == 0)
        cout << "You win!\n";
    delete[] cells;
}
