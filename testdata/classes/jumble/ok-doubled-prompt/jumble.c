#include <stdio.h>
#include <string.h>
#include <stdlib.h>

void RecursivePermute(char str[], int k);
int Search(char str[]);
char** Words;
int NumWords;
int Found;
char Original[20];
FILE* ofp;

int main() {
    char choice = ' ';
    char str[20];
    int i;
    FILE* ifp = fopen("dictionary.txt", "r");
    ofp = fopen("jumbleout.txt", "w");
    fscanf(ifp, "%d", &NumWords);
    Words = (char**)malloc(NumWords*sizeof(char*));
    for (i=0; i<NumWords; i++) {
        Words[i] = (char*)malloc(20*sizeof(char));
        fscanf(ifp, "%s", Words[i]);
    }
    printf("Welcome to the Jumble Puzzle Solver!\n\n");
    while (choice != 'n' && choice != 'N') {
        printf("Would you like to enter a jumbled word?\n");
        scanf("%c", &choice);
        if (choice == 'y' || choice == 'Y') {
            printf("What word would you like scored?\n");
            scanf("%s", str);
            strcpy(Original, str);
            Found = 0;
            RecursivePermute(str, 0);
            if (Found == 0) {
                printf("Sorry, no permutations of %s form a word.\n", str);
                fprintf(ofp, "Sorry, no permutations of %s form a word.\n", str);
            }
        }
    }
    fclose(ofp);
    return 0;
}

void RecursivePermute(char str[], int k) {
    int j;
    char next[20];
    if (k == strlen(str) && Search(str)) {
        Found = 1;
        printf("A permutation of %s that is a valid word is %s.\n", Original, str);
        fprintf(ofp, "A permutation of %s that is a valid word is %s.\n", Original, str);
    }
    for (j=k; j<strlen(str); j++) {
        strcpy(next, str);
        next[k] = str[j];
        next[j] = str[k];
        RecursivePermute(next, k+1);
    }
}

int Search(char str[]) {
    int min = 0, max = NumWords-1;
    while (min <= max) {
        int guess = (min+max)/2;
        if (strcmp(str, Words[guess]) == 0) return 1;
        else if (strcmp(str, Words[guess]) < 0) max = guess-1;
        else min = guess+1;
    }
    return 0;
}
