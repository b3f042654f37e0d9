#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

char **dict;
int dictLength;

int isValid(char *candidate)
{
    int floor = 0, ceiling = dictLength - 1;
    do
    {
        int probe = (floor + ceiling) / 2;
        int way = strcmp(candidate, dict[probe]);
        if (way == 0) return 1;
        if (way < 0) ceiling = probe - 1;
        else floor = probe + 1;
    } while (floor <= ceiling);
    return 0;
}

int listWords(char *source, char *candidate, int depth)
{
    int listed = 0;
    if (!candidate[depth] && isValid(candidate))
    {
        printf("A permutation of %s that is a valid word is %s.\n", source, candidate);
        return 1;
    }
    for (int i = depth; candidate[i]; i++)
    {
        char moved = candidate[i];
        candidate[i] = candidate[depth];
        candidate[depth] = moved;
        listed += listWords(source, candidate, depth + 1);
        candidate[depth] = candidate[i];
        candidate[i] = moved;
    }
    return listed;
}

int main()
{
    char source[20], candidate[20], response;
    FILE *file = fopen("dictionary.txt", "r");
    fscanf(file, "%d", &dictLength);
    dict = malloc(dictLength * sizeof(char *));
    for (int i = 0; i < dictLength; i++)
    {
        dict[i] = malloc(20);
        fscanf(file, "%s", dict[i]);
    }
    fclose(file);
    while (1)
    {
        printf("Would you like to enter a jumbled word?\n");
        scanf(" %c", &response);
        if (tolower(response) == 'n') exit(0);
        printf("What word would you like scored?\n");
        scanf("%s", source);
        strcpy(candidate, source);
        if (listWords(source, candidate, 0) == 0)
            printf("Sorry, no permutations of %s form a word.\n", source);
    }
}
