#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int LAST = 35;
int deck[LAST + 1];

bool hasWon() {
    for (int i = 1; i < LAST; i++)
        if (deck[i] < deck[i - 1]) return false;
    return true;
}

void layOut() {
    cout << endl;
    for (int i = 0; i <= LAST; i++) {
        cout << "[" << setw(3) << deck[i] << "]";
        if (i % 6 == 5) cout << endl;
    }
}

int main() {
    srand(time(0));
    for (int i = 0; i <= LAST; i++) deck[i] = i + 1;
    for (int i = LAST; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)]);
    layOut();
    while (!hasWon()) {
        int m, n;
        cout << "First position (1-36): ";
        cin >> m;
        cout << "Second position (1-36): ";
        cin >> n;
        if (cin.fail()) return 0;
        m--, n--;
        if (m < 0 || n < 0 || m > LAST || n > LAST || abs(m / 6 - n / 6) + abs(m % 6 - n % 6) != 1) {
            cout << "Invalid! Positions must be adjacent." << endl;
        } else {
            swap(deck[m], deck[n]);
            layOut();
        }
    }
    cout << "YOU WON THE GAME" << endl;
}
