#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **w;
int nw, seen;
FILE *fileOut;

int exists(char *str, int left, int right)
{
	int mid = (left + right) / 2;
	if (left > right) return 0;
	else if (strcmp(str, w[mid]) < 0) return exists(str, left, mid - 1);
	else if (strcmp(str, w[mid]) > 0) return exists(str, mid + 1, right);
	else return 1;
}

void combos(char *user, char *str, int n)
{
	char cpy[20];
	if (str[n] == 0 && exists(str, 0, nw - 1))
	{
		seen = 1;
		printf("A permutation of %s that is a valid word is %s.\n", user, str);
		fprintf(fileOut, "A permutation of %s that is a valid word is %s.\n", user, str);
	}
	strcpy(cpy, str);
	for (int i = n; cpy[i]; i++)
	{
		char t = cpy[n];
		cpy[n] = cpy[i];
		cpy[i] = t;
		combos(user, cpy, n + 1);
	}
}

int main()
{
	char user[20], cont[20];
	FILE *fileIn = fopen("dictionary.txt", "r");
	fileOut = fopen("jumbleout.txt", "w");
	fscanf(fileIn, "%d", &nw);
	w = calloc(nw, sizeof(char *));
	for (int i = 0; i < nw; i++)
	{
		w[i] = calloc(20, 1);
		fscanf(fileIn, "%s", w[i]);
	}
	printf("Want to solve a jumble? (y/n) ");
	scanf("%s", cont);
	while (strcmp(cont, "y") == 0)
	{
		printf("Enter it in capitals: ");
		scanf("%s", user);
		seen = 0;
		combos(user, user, 0);
		if (seen != 1)
		{
			printf("Sorry, no permutations of %s form a word.\n", user);
			fprintf(fileOut, "Sorry, no permutations of %s form a word.\n", user);
		}
		printf("Want to solve a jumble? (y/n) ");
		scanf("%s", cont);
	}
	printf("Goodbye\n");
	fclose(fileOut);
}
