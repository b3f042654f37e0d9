#include <iostream>
#include <string>
using namespace std;

int main()
{
    cout << "==== Lab 2: pyramids ====\n\n";
    int height;
    cout << "How tall should it be (1-8)? ";
    while (!(cin >> height) || height < 1 || height > 8) {
        if (cin.fail())
            cout << "That is not a number.\n";
        else
            cout << height << " is not between 1 and 8.\n";
        cin.clear();
        cin.ignore(100, '\n');
        cout << "Try again: ";
    }
    cout << "\nHere is your pyramid of " << height << " rows:\n";
    for (int i = 1; i <= height; i++)
        cout << string(height - i, ' ') << string(i, '#') << endl;
    cout << "Goodbye!\n";
}
