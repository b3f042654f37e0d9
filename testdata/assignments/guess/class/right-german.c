#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void)
{
	char zeile[80];
	int unten = 1, oben = 100, versuche = 0, zahl;
	srand(time(NULL) ^ getpid());
	do zahl = rand() % 128; while (zahl < 1 || zahl > 100);
	printf("Zahlenraten (1 bis 100)\nDein Tipp:\n");
	while (fgets(zeile, sizeof zeile, stdin)) {
		int tipp = atoi(zeile);
		if (tipp < 1 || tipp > 100) {
			printf("Ungültig. Erlaubt: 1 bis 100\n");
		} else if (++versuche, tipp == zahl) {
			printf("Richtig beim %d. Versuch!\n", versuche);
			break;
		} else if (versuche >= 10) {
			printf("Verloren.\nGesucht war die %d\n", zahl);
			break;
		} else {
			if (tipp < zahl) unten = tipp + 1 > unten ? tipp + 1 : unten;
			else oben = tipp - 1 < oben ? tipp - 1 : oben;
			printf("Falsch.\n  mindestens: %3d\n  höchstens:  %3d\n", unten, oben);
		}
		printf("Dein Tipp:\n");
	}
	return 0;
}
