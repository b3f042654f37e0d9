package bank.rules;

public class Limit {
    public static boolean allows(int amount, int balance) {
        return amount <= balance;
    }
}
