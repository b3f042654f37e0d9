#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

// part a
void makeNumbers(int table[6][6])
{
	srand(time(0));
	for (int a = 0; a < 6; a++)
		for (int b = 0; b < 6; b++)
			table[a][b] = rand() % 10000;
}

// part b
void showNumbers(int table[6][6])
{
	for (int a = 0; a < 6; a++)
	{
		cout << "+------+------+------+------+------+------+" << endl << "|";
		for (int b = 0; b < 6; b++)
			cout << setw(5) << table[a][b] << " |";
		cout << endl;
	}
	cout << "+------+------+------+------+------+------+" << endl;
}

// part c
bool swapNumbers(int table[6][6])
{
	int a, b, c, d;
	cout << "Please enter two adjacent locations (row col row col): ";
	if (!(cin >> a >> b >> c >> d))
		return false;
	bool range = a >= 1 && b >= 1 && c >= 1 && d >= 1 && a <= 6 && b <= 6 && c <= 6 && d <= 6;
	if (range && abs(a - c) + abs(b - d) == 1)
		swap(table[a - 1][b - 1], table[c - 1][d - 1]);
	else
		cout << "Error! Only horizontal and vertical neighbours." << endl;
	return true;
}

int main()
{
	int table[6][6];
	makeNumbers(table);
	do
		showNumbers(table);
	while (swapNumbers(table));
	return 0;
}
