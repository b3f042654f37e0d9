#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char walk[10][10], int at[2], char c){
    int go = rand() % 4;
    for (int t = 0; t < 4; t++){
        int down = at[0], over = at[1];
        if (go == 0) over++;
        if (go == 1) down++;
        if (go == 2) down--;
        if (go == 3) over--;
        if (down >= 0 && down < 10 && over >= 0 && over < 10 && walk[down][over] == '.'){
            walk[down][over] = c
            at[0] = down;
            at[1] = over;
            return OK;
        }
        go = (go + 1) % 4;
    }
    return BLOCKED;
}

int main(){
    char walk[10][10];
    int at[2] = {0, 0}, seed;
    printf("Enter a seed: ");
    scanf("%d", &seed);
    srand(seed);
    for (int i = 0; i < 10; i++)
        for (int j = 0; j < 10; j++) walk[i][j] = '.';
    walk[0][0] = 'A';
    for (char c = 'B'; c <= 'Z'; c++)
        if (randMove(walk, at, c) == BLOCKED) break;
    for (int i = 0; i < 10; i++){
        for (int j = 0; j < 10; j++) printf("%c ", walk[i][j]);
        printf("\n");
    }
}
