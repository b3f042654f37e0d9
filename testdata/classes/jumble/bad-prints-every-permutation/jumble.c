#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **dictionary;
int words;
FILE *out;

// gives the line number of the word, or -1
int lineOf(char *word) {
	int lower = 1, upper = words;
	while (lower <= upper) {
		int line = (lower + upper) / 2;
		int test = strcmp(word, dictionary[line - 1]);
		if (test == 0)
			return line;
		if (test < 0)
			upper = line - 1;
		else
			lower = line + 1;
	}
	return -1;
}

int permutations(char *input, char *word, int i) {
	int printed = 0;
	if (i == strlen(word) - 1) {
		if (lineOf(word)) {
			printf("A permutation of %s that is a valid word is %s.\n", input, word);
			fprintf(out, "A permutation of %s that is a valid word is %s.\n", input, word);
			printed++;
		}
		return printed;
	}
	for (int j = i; j < strlen(word); j++) {
		char c = word[j];
		word[j] = word[i];
		word[i] = c;
		printed += permutations(input, word, i + 1);
		word[i] = word[j];
		word[j] = c;
	}
	return printed;
}

int main(int argc, char *argv[]) {
	char input[20], word[20], ans[5];
	FILE *in = fopen("dictionary.txt", "r");
	out = fopen("jumbleout.txt", "w");
	fscanf(in, "%d", &words);
	dictionary = malloc(sizeof(char *) * words);
	for (int i = 0; i < words; i++) {
		dictionary[i] = malloc(sizeof input);
		fscanf(in, "%s", dictionary[i]);
	}
	while (1) {
		printf("Would you like to enter a jumbled word?\n");
		scanf("%s", ans);
		if (!strcmp(ans, "n") || !strcmp(ans, "N"))
			break;
		printf("What word would you like scored?\n");
		scanf("%s", input);
		strcpy(word, input);
		if (!permutations(input, word, 0)) {
			printf("Sorry, no permutations of %s form a word.\n", input);
			fprintf(out, "Sorry, no permutations of %s form a word.\n", input);
		}
	}
	fclose(out);
	return 0;
}
