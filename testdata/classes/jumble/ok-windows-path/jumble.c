#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char** ppWords;
int nWords, nMatches;
FILE* pOut;

int BinSearch(char* szKey)
{
	int nLow = 0, nHigh = nWords - 1;
	while (nLow < nHigh)
	{
		int nMid = (nLow + nHigh) / 2;
		if (strcmp(ppWords[nMid], szKey) < 0)
			nLow = nMid + 1;
		else
			nHigh = nMid;
	}
	return strcmp(ppWords[nLow], szKey) == 0;
}

void Permute(char* szIn, char* szNew, int nDone, int nMask)
{
	szNew[nDone] = 0;
	if (nDone == (int)strlen(szIn) && BinSearch(szNew))
	{
		nMatches++;
		printf("A permutation of %s that is a valid word is %s.\n", szIn, szNew);
		fprintf(pOut, "A permutation of %s that is a valid word is %s.\n", szIn, szNew);
	}
	for (int i = 0; szIn[i]; i++)
		if (!(nMask & (1 << i)))
		{
			szNew[nDone] = szIn[i];
			Permute(szIn, szNew, nDone + 1, nMask | (1 << i));
		}
}

int main()
{
	char szIn[20], szNew[20], cKey;
	FILE* pIn = fopen("C:\\Users\\student\\Desktop\\Program 2\\dictionary.txt", "r");
	pOut = fopen("jumbleout.txt", "w");
	fscanf(pIn, "%d", &nWords);
	ppWords = (char**)malloc(nWords * sizeof(char*));
	for (int i = 0; i < nWords; i++)
	{
		ppWords[i] = (char*)malloc(20);
		fscanf(pIn, "%s", ppWords[i]);
	}
	do
	{
		printf("Would you like to enter a jumbled word?\n");
		scanf(" %c", &cKey);
		if (cKey == 'N' || cKey == 'n') break;
		printf("What word would you like scored?\n");
		scanf("%s", szIn);
		nMatches = 0;
		Permute(szIn, szNew, 0, 0);
		if (nMatches) continue;
		printf("Sorry, no permutations of %s form a word.\n", szIn);
		fprintf(pOut, "Sorry, no permutations of %s form a word.\n", szIn);
	} while (1);
	fclose(pIn);
	fclose(pOut);
	return 0;
}
