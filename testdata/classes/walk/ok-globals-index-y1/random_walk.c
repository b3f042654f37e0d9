#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int index;      // which letter we are on
int x1, y1;     // the cell we want to go to
char letters[26] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
char map[10][10];

int randMove(char m[10][10], int xy[2], char letter){
  int way = rand() % 4;
  int count = 0;
  while (count != 4){
    x1 = xy[0];
    y1 = xy[1];
    if (way == 0) y1 = y1 + 1;
    if (way == 1) x1 = x1 - 1;
    if (way == 2) x1 = x1 + 1;
    if (way == 3) y1 = y1 - 1;
    if (x1 >= 0 && x1 < 10 && y1 >= 0 && y1 < 10 && m[x1][y1] == '.'){
      m[x1][y1] = letter;
      xy[0] = x1;
      xy[1] = y1;
      return OK;}
    way = (way + 1) % 4;
    count++;}
  return BLOCKED;}

int main(){
  int xy[2] = {0, 0};
  int seed;
  printf("What is the seed? ");
  scanf("%d", &seed);
  srand(seed);
  for (int a = 0; a < 10; a++){
    for (int b = 0; b < 10; b++){
      map[a][b] = '.';}}
  map[0][0] = letters[0];
  for (index = 1; index < 26; index++){
    if (randMove(map, xy, letters[index]) == BLOCKED){
      break;}}
  for (int a = 0; a < 10; a++){
    for (int b = 0; b < 10; b++){
      printf("%c ", map[a][b]);}
    printf("\n");}
  return 0;}
