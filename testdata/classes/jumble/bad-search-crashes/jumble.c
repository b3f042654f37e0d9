#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **wordList;
int listSize = 0;
int matches;
FILE *outputFile;

int inList(char *guess)
{
    int bottom = 0;
    int top = listSize;
    while (bottom <= top)
    {
        int middle = (bottom + top) / 2;
        if (strcmp(guess, wordList[middle]) == 0)
            return 1;
        if (strcmp(guess, wordList[middle]) > 0)
            bottom = middle + 1;
        else
            top = middle - 1;
    }
    return 0;
}

void scramble(char *entry, char *guess, int place)
{
    if (guess[place] == '\0' && inList(guess))
    {
        matches++;
        printf("A permutation of %s that is a valid word is %s.\n", entry, guess);
        fprintf(outputFile, "A permutation of %s that is a valid word is %s.\n", entry, guess);
    }
    for (int other = place; guess[other]; other++)
    {
        char newGuess[20];
        strcpy(newGuess, guess);
        newGuess[place] = guess[other];
        newGuess[other] = guess[place];
        scramble(entry, newGuess, place + 1);
    }
}

int main()
{
    char entry[20];
    FILE *inputFile = fopen("dictionary.txt", "r");
    outputFile = fopen("jumbleout.txt", "w");
    fscanf(inputFile, "%d", &listSize);
    wordList = calloc(listSize + 1, sizeof(char *)); // NULL marks the end
    for (char **w = wordList; fscanf(inputFile, "%s", entry) == 1; w++)
        *w = strcpy(malloc(20), entry);

    for (;;)
    {
        puts("Would you like to enter a jumbled word?");
        scanf("%s", entry);
        if (entry[0] != 'Y' && entry[0] != 'y')
            break;
        puts("What word would you like scored?");
        scanf("%s", entry);
        matches = 0;
        scramble(entry, entry, 0);
        if (matches < 1)
        {
            printf("Sorry, no permutations of %s form a word.\n", entry);
            fprintf(outputFile, "Sorry, no permutations of %s form a word.\n", entry);
        }
    }
    fclose(outputFile);
    return 0;
}
