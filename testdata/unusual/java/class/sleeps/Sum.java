/** It sleeps before each prompt. */
public class Sum {
    public static void main(String[] args) throws InterruptedException {
        System.out.println("Sum: " + Adding.addUp(200));
    }
}
