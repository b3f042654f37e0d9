#include <fstream>
#include <iostream>
#include <set>
#include <string>
using namespace std;

class Dictionary {
    char **rows;
    int size;
public:
    Dictionary(const char *name) {
        ifstream in(name);
        in >> size;
        rows = new char *[size];
        for (int i = 0; i < size; i++) {
            string w;
            in >> w;
            rows[i] = new char[20]();
            w.copy(rows[i], 19);
        }
    }
    ~Dictionary() {
        for (int i = 0; i < size; i++) delete[] rows[i];
        delete[] rows;
    }
    bool has(const string &w) const {
        int lo = 0, hi = size - 1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            if (w == rows[mid]) return true;
            if (w < rows[mid]) hi = mid - 1;
            else lo = mid + 1;
        }
        return false;
    }
};

void anagrams(string head, string tail, const Dictionary &dict, set<string> &found) {
    if (tail.empty() && dict.has(head)) found.insert(head);
    for (size_t i = 0; i < tail.size(); i++)
        anagrams(head + tail[i], tail.substr(0, i) + tail.substr(i + 1), dict, found);
}

int main() {
    Dictionary dict("dictionary.txt");
    ofstream out("jumbleout.txt");
    string reply, letters;
    cout << "Welcome to the Jumble Puzzle Solver!" << endl;
    while (cout << "\nWould you like to enter a jumbled word?\n", cin >> reply && (reply == "y" || reply == "Y")) {
        cout << "What word would you like scored?" << endl;
        cin >> letters;
        set<string> found;
        anagrams("", letters, dict, found);
        string text;
        for (const string &w : found)
            text += "A permutation of " + letters + " that is a valid word is " + w + ".\n";
        if (found.empty()) text = "Sorry, no permutations of " + letters + " form a word.\n";
        cout << text;
        out << text;
    }
}
