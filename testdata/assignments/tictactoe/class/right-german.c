#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

char f[] = " .........";

int drei(int a, int d) { return f[a] != '.' && f[a] == f[a + d] && f[a] == f[a + 2 * d]; }
int sieg(void) { return drei(1,1) || drei(4,1) || drei(7,1) || drei(1,3) || drei(2,3) || drei(3,3) || drei(1,4) || drei(3,2); }

void zeige(void)
{
	puts("+---+---+---+");
	for (int i = 1; i < 10; i += 3)
		printf("| %c | %c | %c |\n+---+---+---+\n", f[i], f[i + 1], f[i + 2]);
}

int ende(const char *text, int code) { zeige(); puts(text); return code; }

int main(void)
{
	char zeile[80];
	srand(time(NULL) + getpid());
	puts("Du bist X. Dein Zug:");
	while (fgets(zeile, sizeof zeile, stdin)) {
		int z = atoi(zeile), frei[9], n = 0;
		if (z < 1 || z > 9 || f[z] != '.') {
			puts("Das geht nicht.");
		} else {
			f[z] = 'X';
			if (sieg()) return ende("Du hast gewonnen!", 1);
			for (int i = 1; i <= 9; i++)
				if (f[i] == '.') frei[n++] = i;
			if (n == 0) return ende("Unentschieden.", 0);
			f[frei[rand() % n]] = 'O';
			if (sieg()) return ende("Der Computer hat gewonnen.", 2);
		}
		zeige();
		puts("Dein Zug:");
	}
	return 0;
}
