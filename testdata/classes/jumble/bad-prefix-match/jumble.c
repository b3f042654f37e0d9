#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **english;
int english_n, letters_n, wins;
char letters[20], attempt[20], taken[20];
FILE *record;

int real_word() {
    int a = 0, z = english_n - 1;
    while (a <= z) {
        int m = (a + z) / 2;
        int side = strncmp(attempt, english[m], letters_n);
        if (side == 0) return 1;
        side < 0 ? (z = m - 1) : (a = m + 1);
    }
    return 0;
}

void choose(int slot) {
    if (slot == letters_n) {
        attempt[slot] = 0;
        if (real_word()) {
            wins++;
            printf("A permutation of %s that is a valid word is %s.\n", letters, attempt);
            fprintf(record, "A permutation of %s that is a valid word is %s.\n", letters, attempt);
        }
    }
    else for (int i = 0; i < letters_n; i++) if (!taken[i]) {
        taken[i] = 1;
        attempt[slot] = letters[i];
        choose(slot + 1);
        taken[i] = 0;
    }
}

void one_puzzle() {
    printf("Enter the letters: ");
    scanf("%s", letters);
    letters_n = strlen(letters);
    wins = 0;
    choose(0);
    if (wins) return;
    printf("Sorry, no permutations of %s form a word.\n", letters);
    fprintf(record, "Sorry, no permutations of %s form a word.\n", letters);
}

int main() {
    FILE *f = fopen("dictionary.txt", "r");
    char key;
    fscanf(f, "%d", &english_n);
    english = malloc(english_n * sizeof(char*));
    for (int i = 0; i < english_n; i++) fscanf(f, "%s", english[i] = calloc(20, 1));
    record = fopen("jumbleout.txt", "w");
    do {
        printf("Do you have a puzzle (y or n)? ");
        scanf(" %c", &key);
        if (key == 'y' || key == 'Y') one_puzzle();
    } while (key == 'y' || key == 'Y');
    fclose(record);
}
