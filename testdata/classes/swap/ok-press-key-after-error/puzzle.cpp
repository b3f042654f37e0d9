#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int Board[6][6];

bool Won()
{
	int wrong = 0;
	for (int k = 0; k < 35; k++)
		if (Board[k / 6][k % 6] > Board[(k + 1) / 6][(k + 1) % 6])
			wrong++;
	return wrong == 0;
}

void Screen()
{
	cout << "\x1b[H\x1b[J";
	for (int i = 0; i < 6; i++)
	{
		cout << "/----\\/----\\/----\\/----\\/----\\/----\\\n";
		for (int j = 0; j < 6; j++)
			cout << '|' << setw(4) << Board[i][j] << '|';
		cout << "\n\\----/\\----/\\----/\\----/\\----/\\----/\n";
	}
}

int main()
{
	srand(time(NULL));
	for (int k = 0; k < 36; k++)
		Board[k / 6][k % 6] = rand() % 5000;
	for (Screen(); !Won(); Screen())
	{
		int X, Y, X2, Y2;
		cout << "First box, column then row (1-6): ";
		cin >> X >> Y;
		cout << "Second box, column then row (1-6): ";
		cin >> X2 >> Y2;
		if (!cin)
			return 0;
		bool Inside = X > 0 && X < 7 && Y > 0 && Y < 7 && X2 > 0 && X2 < 7 && Y2 > 0 && Y2 < 7;
		if (Inside && abs(X - X2) + abs(Y - Y2) == 1)
			swap(Board[Y - 1][X - 1], Board[Y2 - 1][X2 - 1]);
		else
		{
			cout << "Wrong move! Press any key to try again.";
			cin.ignore(100, '\n');
			cin.get();
		}
	}
	cout << "CONGRATULATIONS\n";
}
