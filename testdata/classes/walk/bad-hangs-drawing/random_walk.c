#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char field[10][10], int p[2], char step){
    int done = 0;
    while(!done){
        int newX = p[0], newY = p[1];
        switch(rand() % 4){
        case 0: newY--; break;
        case 1: newY++; break;
        case 2: newX--; break;
        default: newX++;
        }
        if(newX >= 0 && newX < 10 && newY >= 0 && newY < 10 && field[newX][newY] == '.'){
            p[0] = newX;
            p[1] = newY;
            field[newX][newY] = step;
            done = 1;
        }
    }
    if(done) return OK;
    else return BLOCKED;
}

int main(){
    char field[10][10];
    int p[2] = {0,0};
    int seed, i, j;
    printf("Enter a random seed: ");
    scanf("%d", &seed);
    srand(seed);
    for(i = 0; i < 10; i++) for(j = 0; j < 10; j++) field[i][j] = '.';
    field[0][0] = 'A';
    for(i = 1; i <= 25; i++){
        if(randMove(field, p, 'A' + i) == BLOCKED) break;
    }
    for(i = 0; i < 10; i++){
        for(j = 0; j < 10; j++) printf("%c ", field[i][j]);
        printf("\n");
    }
    return 0;
}
