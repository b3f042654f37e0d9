#include <iostream>
#include <iomanip>
#include <stdlib.h>
#include <time.h>
using namespace std;

int num[36];

int where(int v)
{
	for (int i = 0; i < 36; i++)
		if (num[i] == v) return i;
	return -1;
}

void edge(int l, int r)
{
	for (int i = 0; i < 6; i++)
		cout << char(l) << char(196) << char(196) << char(196) << char(196) << char(r);
	cout << endl;
}

void draw()
{
	system("cls");
	for (int r = 0; r < 6; r++)
	{
		edge(218, 191);
		for (int c = 0; c < 6; c++)
			cout << char(179) << setw(4) << num[r * 6 + c] << char(179);
		cout << endl;
		edge(192, 217);
	}
}

int main()
{
	srand((unsigned)time(0));
	for (int i = 0; i < 36;)
	{
		int v = rand() % 9999 + 1;
		if (where(v) == -1) num[i++] = v;
	}
	draw();
	int inOrder = 0;
	while (inOrder < 35)
	{
		int x, y;
		cout << "Enter the first number: ";
		cin >> x;
		cout << "Enter the number to swap it with: ";
		cin >> y;
		if (!cin) return 0;
		int p = where(x), q = where(y);
		if (p < 0 || q < 0 || abs(p / 6 - q / 6) + abs(p % 6 - q % 6) != 1)
		{
			cout << "INVALID MOVE!" << endl;
			continue;
		}
		num[p] = y;
		num[q] = x;
		draw();
		inOrder = 0;
		for (int i = 0; i < 35; i++)
			if (num[i] < num[i + 1]) inOrder++;
	}
	cout << "YOU WIN!" << endl;
	system("pause");
	return 0;
}
