#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **words;   // the dictionary
int amount;     // how many words
int gotOne = 0; // did we find anything
FILE *output;

// binary search
int lookUp(char text[]) {
    int small = 0, big = amount - 1;
    while (small <= big) {
        int half = (small + big) / 2;
        int compare = strcmp(text, words[half]);
        if (compare == 0) return 1;     // found it
        if (compare < 0) big = half - 1; // go left
        else small = half + 1;           // go right
    }
    return 0;
}

// recursion
void rearrange(char jumble[], char text[], int spot) {
    if (spot == strlen(text) && lookUp(text)) {
        gotOne = 1;
        printf("A permutation of %s that is a valid word is %s.\n", jumble, text);
        fprintf(output, "A permutation of %s that is a valid word is %s.\n", jumble, text);
    }
    for (int i = spot; i < strlen(text); i++) {
        char letter = text[i]; // swap
        text[i] = text[spot];
        text[spot] = letter;
        rearrange(jumble, text, spot + 1);
        text[spot] = text[i]; // swap back
        text[i] = letter;
    }
}

int main() {
    char jumble[20], text[20];
    // read the file
    FILE *input = fopen("dictionary.txt", "r");
    fscanf(input, "%d", &amount);
    words = malloc(amount * sizeof(char *));
    for (int i = 0; i < amount; i++) {
        words[i] = malloc(20);
        fscanf(input, "%s", words[i]);
    }
    output = fopen("jumbleout.txt", "w");
    // talk to the user
    printf("Would you like to enter a jumbled word?\n");
    int c = getchar();
    if (c == 'y' || c == 'Y') {
        printf("What word would you like scored?\n");
        scanf("%s", jumble);
        strcpy(text, jumble);
        rearrange(jumble, text, 0);
        if (gotOne == 0) {
            printf("Sorry, no permutations of %s form a word.\n", jumble);
            fprintf(output, "Sorry, no permutations of %s form a word.\n", jumble);
        }
    }
    fclose(output);
    return 0;
}
