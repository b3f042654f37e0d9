#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **lib;
int libn;

void both(char *fmt, char *a, char *b) {
	FILE *f = fopen("jumbleout.txt", "w");
	fprintf(f, fmt, a, b);
	fclose(f);
	printf(fmt, a, b);
}

int chop(char *s, int x, int y) {
	if (x == y) return strcmp(s, lib[x]) == 0;
	if (strcmp(s, lib[(x+y)/2]) <= 0) return chop(s, x, (x+y)/2);
	return chop(s, (x+y)/2 + 1, y);
}

int walk(char *in, char *s, int i) {
	int r = 0, j;
	if (s[i] == 0 && chop(s, 0, libn-1)) {
		both("A permutation of %s that is a valid word is %s.\n", in, s);
		r++;
	}
	for (j = i; s[j]; j++) {
		char u[20];
		strcpy(u, s);
		u[i] = s[j]; u[j] = s[i];
		r += walk(in, u, i+1);
	}
	return r;
}

int main() {
	FILE *f = fopen("dictionary.txt", "r");
	char in[20];
	int i;
	fscanf(f, "%d", &libn);
	lib = malloc(libn * sizeof(char*));
	for (i = 0; i < libn; i++) {
		lib[i] = malloc(20);
		fscanf(f, "%s", lib[i]);
	}
	for (;;) {
		printf("New jumble? Y or N: ");
		if (scanf("%s", in) != 1 || in[0] == 'N' || in[0] == 'n') break;
		printf("Your letters: ");
		scanf("%s", in);
		if (!walk(in, in, 0)) both("Sorry, no permutations of %s form a word.\n", in, "");
	}
	return 0;
}
