#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
vector<int> a(36);

void show() {
    rep(i, 6) {
        rep(j, 6) cout << "+----";
        cout << "+\n";
        rep(j, 6) cout << "| " << setw(2) << a[i * 6 + j] << " ";
        cout << "|\n";
    }
    rep(j, 6) cout << "+----";
    cout << "+\n";
}

int pos(int x) { return find(a.begin(), a.end(), x) - a.begin(); }

int main() {
    ios::sync_with_stdio(false);
    mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
    iota(a.begin(), a.end(), 1);
    shuffle(a.begin(), a.end(), rng);
    show();
    int x, y;
    while (cout << "Numbers to swap: ", cin >> x >> y) {
        int p = pos(x), q = pos(y);
        if (p == 36 || q == 36) {
            cout << "No such number\n";
            continue;
        }
        if (abs(p / 6 - q / 6) + abs(p % 6 - q % 6) != 1) {
            cout << "Not adjacent\n";
            continue;
        }
        swap(a[p], a[q]);
        show();
        if (is_sorted(a.begin(), a.end())) {
            cout << "Puzzle complete\n";
            break;
        }
    }
}
