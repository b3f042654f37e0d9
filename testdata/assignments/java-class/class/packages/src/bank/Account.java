package bank;

import bank.rules.Limit;

public class Account {
    private int balance;

    public void deposit(int amount) {
        balance += amount;
    }

    public boolean withdraw(int amount) {
        if (!Limit.allows(amount, balance)) {
            return false;
        }
        balance -= amount;
        return true;
    }

    public int balance() {
        return balance;
    }
}
