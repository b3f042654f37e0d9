/** It makes 800 MB of garbage, and never needs more than a little of it. */
public class Sum {
    static int[] latest;

    public static void main(String[] args) throws InterruptedException {
        int sum = Adding.addUp(0);
        for (int i = 0; i < 20000; i++) {
            latest = new int[10000];
        }
        System.out.println("Sum: " + sum);
    }
}
