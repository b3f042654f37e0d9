#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

const int OK = 1;
const int BLOCKED = 0;

int randMove(char grid[10][10], int pos[2], char letter)
{
    vector<pair<int, int>> around = {{pos[0] - 1, pos[1]}, {pos[0], pos[1] + 1},
                                     {pos[0] + 1, pos[1]}, {pos[0], pos[1] - 1}};
    while (!around.empty())
    {
        int k = rand() % around.size();
        int r = around[k].first, c = around[k].second;
        if (r >= 0 && r < 10 && c >= 0 && c < 10 && grid[r][c] == '.')
        {
            grid[r][c] = letter;
            pos[0] = r;
            pos[1] = c;
            return OK;
        }
        around.erase(around.begin() + k);
    }
    return BLOCKED;
}

int main()
{
    char grid[10][10];
    int pos[2] = {0, 0};
    int seed;

    cout << "Enter a seed: ";
    cin >> seed;
    srand(seed);
    for (auto &row : grid)
        for (char &cell : row)
            cell = '.';
    grid[0][0] = 'A';
    for (char letter = 'B'; letter <= 'Z'; letter++)
        if (randMove(grid, pos, letter) == BLOCKED)
            break;
    for (auto &row : grid)
    {
        for (char cell : row)
            cout << cell << " ";
        cout << endl;
    }
}
