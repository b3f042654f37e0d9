#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

#define OK true
#define BLOCKED false

bool randMove(char grid[10][10], int position[2], char nextLetter){
    bool north = false, east = false, south = false, west = false;

    while(!(north && east && south && west)){
        int i = position[0];
        int j = position[1];
        int direction = rand() % 4;

        if(direction == 0){ north = true; i--; }
        else if(direction == 1){ east = true; j++; }
        else if(direction == 2){ south = true; i++; }
        else { west = true; j--; }

        if(i >= 0 && i <= 9 && j >= 0 && j <= 9 && grid[i][j] == '.'){
            grid[i][j] = nextLetter;
            position[0] = i;
            position[1] = j;
            return OK;
        }
    }
    return BLOCKED;
}

int main(){
    char grid[10][10];
    int position[2] = {0, 0};
    int userSeed;

    printf("Please enter a seed value: ");
    scanf("%d", &userSeed);
    srand(userSeed);

    for(int i = 0; i < 10; i++){
        for(int j = 0; j < 10; j++){
            grid[i][j] = (i + j == 0) ? 'A' : '.';
        }
    }
    for(int n = 66; n <= 90; n++){
        if(randMove(grid, position, n) == BLOCKED){
            break;
        }
    }
    printf("     A RANDOM WALK, A TO Z\n");
    printf("==============================\n");
    for(int i = 0; i < 10; i++){
        for(int j = 0; j < 10; j++){
            printf(" %c ", grid[i][j]);
        }
        printf("\n");
    }
    printf("..............................\n");
    return 0;
}
