#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int grid[6][6];

void stars()
{
    cout << "*******************************" << endl;
}

void display()
{
    system("clear");
    stars();
    for (int row = 0; row < 6; row++)
    {
        for (int col = 0; col < 6; col++)
        {
            cout << "* ";
            if (grid[row][col] < 10) cout << " ";
            cout << grid[row][col] << " ";
        }
        cout << "*" << endl;
        stars();
    }
}

bool finished()
{
    for (int row = 0; row < 6; row++)
    {
        for (int col = 0; col < 5; col++)
            if (grid[row][col] > grid[row][col + 1]) return false;
        if (row < 5 && grid[row][5] > grid[row + 1][0]) return false;
    }
    return true;
}

int ask(string what)
{
    int n;
    cout << "Enter the " << what << " (1-6): ";
    if (!(cin >> n)) exit(0);
    return n - 1;
}

int main()
{
    srand(time(0));
    for (int row = 0; row < 6; row++)
        for (int col = 0; col < 6; col++)
            grid[row][col] = rand() % 100;
    display();
    while (finished() == false)
    {
        unsigned rowA = ask("first row");
        unsigned colA = ask("first column");
        unsigned rowB = ask("second row");
        unsigned colB = ask("second column");
        bool sideways = rowA == rowB && (colA + 1 == colB || colB + 1 == colA);
        bool upDown = colA == colB && (rowA + 1 == rowB || rowB + 1 == rowA);
        if (rowA < 6 && colA < 6 && rowB < 6 && colB < 6 && (sideways || upDown))
        {
            swap(grid[rowA][colA], grid[rowB][colB]);
            display();
        }
        else
            cout << "Sorry, you can only swap boxes that touch." << endl;
    }
    cout << "All the numbers are in order. Good job!" << endl;
}
