#include <iostream>
using namespace std;

int main()
{
    double money = 0, sum;
    int option;
    cout << "Welcome to Bank 2000!\n";
    do {
        cout << "\n+-------------+\n| 1. Pay in   |\n| 2. Take out |\n| 3. Show     |\n| 0. Exit     |\n";
        cout << "+-------------+\nWhat would you like to do? ";
        cin >> option;
        switch (option) {
        case 1:
            cout << "How much do you pay in? $";
            cin >> sum;
            money += sum;
            cout << "You paid in $" << sum << ".\n";
            break;
        case 2:
            cout << "How much do you take out? $";
            cin >> sum;
            if (sum <= money) {
                money -= sum;
                cout << "Done.\n";
            } else {
                cout << "Sorry, insufficient funds!\n";
            }
            break;
        case 3:
            cout << "You have $" << money << " in your account.\n";
        }
    } while (option != 0);
    cout << "Thank you for banking with us.\n";
}
