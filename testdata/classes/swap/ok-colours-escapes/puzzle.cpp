#include <chrono>
#include <iomanip>
#include <iostream>
#include <random>
#include <vector>
#include <algorithm>
using namespace std;

#define RESET "\033[0m"
#define RED "\033[1;31m"
#define GREEN "\033[32m"
#define CYAN "\033[36m"

void render(const vector<int> &v, int moves) {
    vector<int> goal = v;
    sort(goal.begin(), goal.end());
    cout << "\033[2J\033[H" << "Moves: " << moves << "\n\n";
    cout << "      1      2      3      4      5      6\n";
    for (int r = 0; r < 6; r++) {
        cout << CYAN "  " << string(43, '-') << RESET "\n" << r + 1 << " ";
        for (int i = r * 6; i < r * 6 + 6; i++)
            cout << CYAN "|" << (v[i] == goal[i] ? GREEN : RESET) << setw(5) << v[i] << " ";
        cout << CYAN "|" RESET "\n";
    }
    cout << CYAN "  " << string(43, '-') << RESET "\n";
}

int main() {
    default_random_engine gen(chrono::system_clock::now().time_since_epoch().count());
    vector<int> v;
    while (v.size() < 36) v.push_back(gen() % 9000 + 1000);
    int moves = 0;
    render(v, moves);
    while (!is_sorted(v.begin(), v.end())) {
        int r, c, R, C;
        char comma;
        cout << "Your move (like 1,1 1,2): ";
        cin >> r >> comma >> c >> R >> comma >> C;
        if (cin.eof()) return 0;
        if (cin.fail()) {
            cin.clear();
            cin.ignore(1000, '\n');
            cout << RED "Please type it as row,col row,col" RESET "\n";
        } else if (min({r, c, R, C}) < 1 || max({r, c, R, C}) > 6 || abs(r - R) + abs(c - C) != 1) {
            cout << RED "Illegal move" RESET "\n";
        } else {
            swap(v[r * 6 + c - 7], v[R * 6 + C - 7]);
            render(v, ++moves);
        }
    }
    cout << GREEN "Sorted in " << moves << " moves. Well done!" RESET "\n";
}
