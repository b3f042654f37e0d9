#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct job { char **dict; int size; char given[20]; long tried; int good; FILE *out; };

int bin_search(struct job *j, char *s) {
	int b = 0, e = j->size - 1;
	while (b <= e) {
		int c = strcmp(s, j->dict[(b + e) / 2]);
		if (!c) return 1;
		if (c > 0) b = (b + e) / 2 + 1;
		else e = (b + e) / 2 - 1;
	}
	return 0;
}

void perms(struct job *j, char *s, int l, int r) {
	if (l == r) {
		j->tried++;
		if (bin_search(j, s)) {
			j->good++;
			printf("A permutation of %s that is a valid word is %s.\n", j->given, s);
			fprintf(j->out, "A permutation of %s that is a valid word is %s.\n", j->given, s);
		}
	} else for (int i = l; i <= r; i++) {
		char t = s[l]; s[l] = s[i]; s[i] = t;
		perms(j, s, l + 1, r);
		s[i] = s[l]; s[l] = t;
	}
}

int main(void) {
	struct job j;
	char s[20], again;
	clock_t t0 = clock();
	FILE *f = fopen("dictionary.txt", "r");
	fscanf(f, "%d", &j.size);
	j.dict = malloc(sizeof(char *) * j.size);
	for (int i = 0; i < j.size; i++) fscanf(f, "%s", j.dict[i] = malloc(20));
	fclose(f);
	printf("Dictionary read in %f seconds\n", (double)(clock() - t0) / CLOCKS_PER_SEC);
	j.out = fopen("jumbleout.txt", "w");
	for (;;) {
		printf("Would you like to enter a jumbled word?\n");
		scanf(" %c", &again);
		if (again != 'Y' && again != 'y') break;
		printf("What word would you like scored?\n");
		scanf("%s", j.given);
		strcpy(s, j.given);
		j.tried = j.good = 0;
		t0 = clock();
		perms(&j, s, 0, strlen(s) - 1);
		if (!j.good) {
			printf("Sorry, no permutations of %s form a word.\n", s);
			fprintf(j.out, "Sorry, no permutations of %s form a word.\n", s);
		}
		printf("(%ld tried in %.3f ms)\n\n", j.tried, 1000.0 * (clock() - t0) / CLOCKS_PER_SEC);
	}
	fclose(j.out);
	return 0;
}
