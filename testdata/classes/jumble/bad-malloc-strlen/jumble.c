#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **store;
int stored;
FILE *res;

void fill_store(void)
{
	char w[32];
	FILE *f = fopen("dictionary.txt", "r");
	fscanf(f, "%d", &stored);
	store = malloc(stored * sizeof(char *));
	for (int i = 0; i < stored; i++) {
		fscanf(f, "%s", w);
		store[i] = malloc(strlen(w));
		strcpy(store[i], w);
	}
	fclose(f);
}

int in_store(char *w)
{
	for (int s = 0, e = stored - 1; s <= e;) {
		int m = (s + e) / 2, c = strcmp(w, store[m]);
		if (c == 0)
			return 1;
		if (c < 0) e = m - 1; else s = m + 1;
	}
	return 0;
}

int each_order(char *asked, char *w, char *tail)
{
	int n = 0;
	if (!*tail && in_store(w)) {
		printf("A permutation of %s that is a valid word is %s.\n", asked, w);
		fprintf(res, "A permutation of %s that is a valid word is %s.\n", asked, w);
		n++;
	}
	for (int i = 0; tail[i]; i++) {
		char c = tail[0];
		tail[0] = tail[i], tail[i] = c;
		n += each_order(asked, w, tail + 1);
		tail[i] = tail[0], tail[0] = c;
	}
	return n;
}

int main(void)
{
	char asked[32], w[32];
	fill_store();
	res = fopen("jumbleout.txt", "w");
	while (printf("Unjumble something? ") && scanf("%s", w) == 1 && (w[0] == 'y' || w[0] == 'Y')) {
		printf("What? ");
		scanf("%s", asked);
		strcpy(w, asked);
		if (!each_order(asked, w, w)) {
			printf("Sorry, no permutations of %s form a word.\n", asked);
			fprintf(res, "Sorry, no permutations of %s form a word.\n", asked);
		}
	}
	fclose(res);
	return 0;
}
