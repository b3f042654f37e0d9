#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int box[36];
int count;

void output() {
	for (int i = 0; i < 36; i++) {
		if (i % 6 == 0) cout << "=================================================\n|";
		cout << " " << box[i] << "\t|";
		if (i % 6 == 5) cout << "\n";
	}
	cout << "=================================================\n";
	cout << "Swaps so far: " << count << "\n";
}

int unsortedAt() {
	int i = 1;
	while (i < 36 && box[i - 1] <= box[i]) i++;
	return i;
}

int main() {
	srand(time(0));
	for (int i = 0; i < 36; i++) box[i] = rand() % 1000;
	cout << "Sort the numbers to win! The top left box is 0 and the bottom right box is 35.\n";
	output();
	while (unsortedAt() != 36) {
		int from, to;
		cout << "From box: ";
		cin >> from;
		cout << "To box: ";
		cin >> to;
		if (cin.fail()) return 0;
		if (from < 0 || from > 35 || to < 0 || to > 35) {
			cout << "There is no such box.\n";
		} else if (abs(from - to) == 6 || (abs(from - to) == 1 && from / 6 == to / 6)) {
			int t = box[from];
			box[from] = box[to];
			box[to] = t;
			count++;
		} else {
			cout << "Those boxes are not next to each other.\n";
		}
		output();
	}
	cout << "You win!\n";
	return 0;
}
