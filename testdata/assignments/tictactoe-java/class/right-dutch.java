import java.util.Random;
import java.util.Scanner;

public class Game {
    static final char[] bord = ".........".toCharArray();

    static boolean wint(char teken) {
        for (String rij : "012 345 678 036 147 258 048 246".split(" "))
            if (rij.chars().allMatch(c -> bord[c - '0'] == teken)) return true;
        return false;
    }

    static void toon() {
        for (int i = 0; i < 9; i += 3) System.out.println(bord[i] + " | " + bord[i + 1] + " | " + bord[i + 2]);
    }

    static void einde(String tekst, int code) {
        toon();
        System.out.println(tekst);
        System.exit(code);
    }

    public static void main(String[] args) {
        Random toeval = new Random();
        Scanner invoer = new Scanner(System.in);
        while (true) {
            System.out.print("Jouw zet (1-9): ");
            int vak = invoer.nextInt() - 1;
            if (vak < 0 || vak > 8 || bord[vak] != '.') {
                System.out.println("Dat kan niet.");
                continue;
            }
            bord[vak] = 'X';
            if (wint('X')) einde("Jij wint!", 1);
            if (new String(bord).indexOf('.') < 0) einde("Gelijkspel.", 0);
            do vak = toeval.nextInt(9); while (bord[vak] != '.');
            bord[vak] = 'O';
            if (wint('O')) einde("Ik win!", 2);
            toon();
        }
    }
}
