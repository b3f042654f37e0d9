#include <iostream>
#include <iomanip>
#include <stdlib.h>
#include <time.h>
using namespace std;
#define N 6

bool adjacent(int r1, int c1, int r2, int c2) {
	if (r1 < 0 || r2 < 0 || c1 < 0 || c2 < 0) return false;
	if (r1 >= N || r2 >= N || c1 >= N || c2 >= N) return false;
	if (r1 != r2) return false; // no diagonals
	return abs(c1 - c2) == 1 || abs(r1 - r2) == 1;
}

bool ordered(int p[N * N]) {
	int i = 0;
	while (i < N * N - 1 && p[i] <= p[i + 1]) i++;
	return i == N * N - 1;
}

void put(int p[N * N]) {
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < N; c++) cout << "[" << setw(4) << p[r * N + c] << "] ";
		cout << "\n\n";
	}
}

int main() {
	int p[N * N], r1, c1, r2, c2;
	srand(time(0));
	for (int i = 0; i < N * N; i++) p[i] = rand() % 10000;
	do {
		put(p);
		cout << "Row 1: "; cin >> r1;
		cout << "Col 1: "; cin >> c1;
		cout << "Row 2: "; cin >> r2;
		cout << "Col 2: "; cin >> c2;
		if (!cin) return 0;
		if (adjacent(r1, c1, r2, c2)) swap(p[r1 * N + c1], p[r2 * N + c2]);
		else cout << "Error: not adjacent\n";
	} while (!ordered(p));
	put(p);
	cout << "You win!\n";
}
