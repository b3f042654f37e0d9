public class Driver {
    public static void main(String[] steps) {
        Account account = new Account();
        for (String step : steps) {
            int amount = Integer.parseInt(step);
            if (amount > 0) {
                account.deposit(amount);
            } else if (!account.withdraw(-amount)) {
                System.out.println("refused");
            }
            System.out.println(account.balance());
        }
    }
}
