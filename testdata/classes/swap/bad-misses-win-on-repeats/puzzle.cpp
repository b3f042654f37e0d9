#include <iostream>
#include <iomanip>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

vector<int> nums;

bool increasing() {
    for (unsigned i = 1; i < nums.size(); i++) {
        if (!(nums[i - 1] < nums[i])) {
            return false;
        }
    }
    return true;
}

void printNums() {
    for (unsigned i = 0; i < nums.size(); i++) {
        if (i % 6 == 0) { cout << "+----+----+----+----+----+----+\n"; }
        cout << "| " << setw(2) << nums[i] << " ";
        if (i % 6 == 5) { cout << "|\n"; }
    }
    cout << "+----+----+----+----+----+----+\n";
}

int toIndex(int r, int c) {
    return (r < 1 || r > 6 || c < 1 || c > 6) ? -1 : (r - 1) * 6 + c - 1;
}

int main() {
    srand(time(0));
    for (int i = 0; i < 36; i++) { nums.push_back(rand() % 100); }
    printNums();
    while (!increasing()) {
        int r, c, nr, nc;
        cout << "Next swap (row col row col): ";
        if (!(cin >> r >> c >> nr >> nc)) { return 0; }
        if (toIndex(r, c) < 0 || toIndex(nr, nc) < 0 || abs(r - nr) + abs(c - nc) != 1) {
            cout << "That swap is against the rules.\n";
        } else {
            swap(nums[toIndex(r, c)], nums[toIndex(nr, nc)]);
            printNums();
        }
    }
    cout << "Great work, you won!\n";
}
