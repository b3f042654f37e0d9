#include <iostream>
#include <iomanip>
#include <algorithm>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

void showTiles(const vector<int>& tiles)
{
	const string border = "o------o------o------o------o------o------o";
	cout << border << endl;
	for (int k = 0; k < 36; k++)
	{
		cout << "| " << left << setw(5) << tiles[k];
		if ((k + 1) % 6 == 0)
			cout << "|" << endl << border << endl;
	}
}

int main()
{
	vector<int> tiles(9999);
	iota(tiles.begin(), tiles.end(), 1);
	shuffle(tiles.begin(), tiles.end(), mt19937(random_device()()));
	tiles.resize(36);
	showTiles(tiles);
	while (!is_sorted(tiles.begin(), tiles.end()))
	{
		int first, second;
		cout << "Which two numbers do you want to swap? ";
		if (!(cin >> first >> second))
			return 0;
		int i = find(tiles.begin(), tiles.end(), first) - tiles.begin();
		int j = find(tiles.begin(), tiles.end(), second) - tiles.begin();
		bool sameRow = i / 6 == j / 6, sameColumn = i % 6 == j % 6;
		if (i < 36 && j < 36 && sameRow != sameColumn)
		{
			swap(tiles[i], tiles[j]);
			showTiles(tiles);
		}
		else
			cout << "Error: horizontal or vertical swaps only." << endl;
	}
	cout << "Well done, the grid is sorted!" << endl;
}
