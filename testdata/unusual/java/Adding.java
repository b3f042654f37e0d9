import java.util.Scanner;

/** The ordinary part of every program in the class. */
class Adding {
    static int addUp(int pauseMillis) throws InterruptedException {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("How many? ");
        int sum = 0;
        for (int left = keyboard.nextInt(); left > 0; left--) {
            Thread.sleep(pauseMillis);
            System.out.print("Number: ");
            sum += keyboard.nextInt();
        }
        return sum;
    }
}
