#include <stdio.h>

int main(void)
{
    double balance = 0, amount;
    int choice;

    for (;;) {
        printf("1) Deposit  2) Withdraw  3) Balance  0) Quit\nChoice: ");
        if (scanf("%d", &choice) != 1 || choice == 0)
            break;
        if (choice == 3) {
            printf("You have %.2f\n", balance);
            continue;
        }
        printf("Amount: ");
        if (scanf("%lf", &amount) != 1)
            break;
        if (choice == 1)
            balance += amount;
        else if (amount >= balance)
            printf("Insufficient funds\n");
        else
            balance -= amount;
    }
    return 0;
}
