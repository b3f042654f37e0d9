#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int area[8][8]; // only 1 to 6 are used

void printArea()
{
    for (int y = 1; y <= 6; y++)
    {
        cout << " ------ ------ ------ ------ ------ ------" << endl;
        for (int x = 1; x <= 6; x++)
            cout << "| " << setw(4) << area[y][x] << " ";
        cout << "|" << endl;
    }
    cout << " ------ ------ ------ ------ ------ ------" << endl;
}

bool complete()
{
    int highest = 0;
    for (int y = 1; y <= 6; y++)
        for (int x = 1; x <= 6; x++)
            if (area[y][x] >= highest) highest = area[y][x];
            else return false;
    return true;
}

int main()
{
    srand(time(NULL));
    for (int y = 1; y <= 6; y++)
        for (int x = 1; x <= 6; x++)
            area[y][x] = 1 + rand() % 9999;
    printArea();
    while (!complete())
    {
        int in[4];
        bool fits = true;
        cout << "Type the row and column of two neighbours (1-6): ";
        for (int i = 0; i < 4; i++)
        {
            if (!(cin >> in[i])) return 0;
            if (in[i] < 0 || in[i] >= 8) fits = false;
        }
        if (fits && abs(in[0] - in[2]) + abs(in[1] - in[3]) == 1)
        {
            swap(area[in[0]][in[1]], area[in[2]][in[3]]);
            printArea();
        }
        else cout << "That is not a valid move." << endl;
    }
    cout << "You solved the puzzle!" << endl;
}
