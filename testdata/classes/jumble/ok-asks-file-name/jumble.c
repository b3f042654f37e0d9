#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>

bool contains(char** book, int pages, char* target) {
    int start = 0;
    int stop = pages - 1;
    while (start <= stop) {
        int middle = start + (stop - start) / 2;
        int result = strcmp(book[middle], target);
        if (result == 0) { return true; }
        if (result < 0) { start = middle + 1; }
        else { stop = middle - 1; }
    }
    return false;
}

bool tryAll(char** book, int pages, char* jumble, char* current, size_t index, FILE* output) {
    if (index == strlen(current)) {
        if (!contains(book, pages, current)) { return false; }
        printf("A permutation of %s that is a valid word is %s.\n", jumble, current);
        fprintf(output, "A permutation of %s that is a valid word is %s.\n", jumble, current);
        return true;
    }
    bool any = false;
    for (size_t i = index; i < strlen(current); i++) {
        char changed[20];
        strcpy(changed, current);
        changed[i] = current[index];
        changed[index] = current[i];
        if (tryAll(book, pages, jumble, changed, index + 1, output)) { any = true; }
    }
    return any;
}

int main() {
    char fileName[256];
    FILE* input = NULL;
    while (input == NULL) {
        printf("Enter the name of the dictionary file: ");
        if (scanf("%255s", fileName) != 1) { return 1; }
        input = fopen(fileName, "r");
        if (input == NULL) { printf("That file does not exist.\n"); }
    }
    int pages;
    fscanf(input, "%d", &pages);
    char** book = malloc(pages * sizeof(char*));
    for (int i = 0; i < pages; i++) {
        book[i] = malloc(20);
        fscanf(input, "%s", book[i]);
    }
    fclose(input);

    FILE* output = fopen("jumbleout.txt", "w");
    while (true) {
        char answer = 'n', jumble[20];
        printf("Would you like to enter a jumbled word? ");
        scanf(" %c", &answer);
        if (answer == 'n' || answer == 'N') { break; }
        printf("What word would you like scored? ");
        scanf("%s", jumble);
        if (!tryAll(book, pages, jumble, jumble, 0, output)) {
            printf("Sorry, no permutations of %s form a word.\n", jumble);
            fprintf(output, "Sorry, no permutations of %s form a word.\n", jumble);
        }
    }
    fclose(output);
    for (int i = 0; i < pages; i++) { free(book[i]); }
    free(book);
}
