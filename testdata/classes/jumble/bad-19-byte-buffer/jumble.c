#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAXLETTERS 19

char **dictWords;
int dictCount;
FILE *jumbleOut;

int searchDict(char *key, int low, int high) {
    if (high < low)
        return 0;
    int mid = (high + low) / 2;
    int val = strcmp(key, dictWords[mid]);
    if (val == 0)
        return 1;
    return val > 0 ? searchDict(key, mid + 1, high) : searchDict(key, low, mid - 1);
}

void makePerms(char *userWord, char *perm, int k, int *numFound) {
    int n = strlen(perm);
    if (k == n && searchDict(perm, 0, dictCount - 1)) {
        ++*numFound;
        printf("A permutation of %s that is a valid word is %s.\n", userWord, perm);
        fprintf(jumbleOut, "A permutation of %s that is a valid word is %s.\n", userWord, perm);
    }
    for (int j = k; j < n; j++) {
        char temp = perm[k];
        perm[k] = perm[j];
        perm[j] = temp;
        makePerms(userWord, perm, k + 1, numFound);
        perm[j] = perm[k];
        perm[k] = temp;
    }
}

int main(void) {
    FILE *dictFile = fopen("dictionary.txt", "r");
    char userWord[50], perm[50], userAns;
    fscanf(dictFile, "%d", &dictCount);
    dictWords = malloc(dictCount * sizeof(char *));
    for (int i = 0; i < dictCount; i++) {
        dictWords[i] = malloc(MAXLETTERS * sizeof(char));
        fscanf(dictFile, "%s", dictWords[i]);
    }
    jumbleOut = fopen("jumbleout.txt", "w");
    do {
        printf("Would you like to enter a jumbled word?\n");
        scanf(" %c", &userAns);
        if (userAns == 'Y' || userAns == 'y') {
            int numFound = 0;
            printf("What word would you like scored?\n");
            scanf("%s", userWord);
            strcpy(perm, userWord);
            makePerms(userWord, perm, 0, &numFound);
            if (numFound == 0) {
                printf("Sorry, no permutations of %s form a word.\n", userWord);
                fprintf(jumbleOut, "Sorry, no permutations of %s form a word.\n", userWord);
            }
        }
    } while (userAns != 'N' && userAns != 'n');
    fclose(jumbleOut);
    return 0;
}
