#include <stdio.h>
#include <string.h>

// dictionary = malloc(n * 20); kept crashing so this is just big enough
char dictionary[400000][20];
int n, anyWords;
FILE *answers;

int bSearch(char s[20])
{
    int lowest = 0, highest = n - 1, middle;
    while(lowest <= highest)
    {
        middle = (lowest + highest) / 2;
        if(strcmp(s, dictionary[middle]) > 0) lowest = middle + 1;
        else if(strcmp(s, dictionary[middle]) < 0) highest = middle - 1;
        else return 1;
    }
    return 0;
}

void recurse(char typed[20], char s[20], int x)
{
    int y;
    char t[20];
    if(s[x] == '\0' && bSearch(s) == 1)
    {
        anyWords = 1;
        printf("A permutation of %s that is a valid word is %s.\n", typed, s);
        fprintf(answers, "A permutation of %s that is a valid word is %s.\n", typed, s);
    }
    for(y = x; s[y] != '\0'; y++)
    {
        strcpy(t, s);
        t[x] = s[y];
        t[y] = s[x];
        recurse(typed, t, x + 1);
    }
}

int main()
{
    FILE *f = fopen("dictionary.txt", "r");
    char typed[20], letter;
    int i;
    fscanf(f, "%d", &n);
    for(i = 0; i < n; i++) fscanf(f, "%s", dictionary[i]);
    answers = fopen("jumbleout.txt", "w");
    printf("Would you like to enter a jumbled word?\n");
    scanf(" %c", &letter);
    while(letter == 'Y' || letter == 'y')
    {
        printf("What word would you like scored?\n");
        scanf("%s", typed);
        anyWords = 0;
        recurse(typed, typed, 0);
        if(anyWords == 0)
        {
            printf("Sorry, no permutations of %s form a word.\n", typed);
            fprintf(answers, "Sorry, no permutations of %s form a word.\n", typed);
        }
        printf("Would you like to enter a jumbled word?\n");
        scanf(" %c", &letter);
    }
    fclose(answers);
    return 0;
}
