#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char arr[10][10], int pos[2], char let) {
  int tried[4] = {0,0,0,0};
  while (tried[0]+tried[1]+tried[2]+tried[3] < 4) {
    int d = rand()%4;
    int nr = pos[0], nc = pos[1];
    tried[d] = 1;
    if (d==0) nr--;
    if (d==1) nc--;
    if (d==2) nr++;
    if (d==3) nc++;
    //printf("d=%d\n", d);
    if (nr<0 || nc<0 || nr>9 || nc>9 || arr[nr][nc]!='.') continue;
    printf("%c goes %c to %d %d\n", let, "ULDR"[d], nr, nc);
    pos[0]=nr; pos[1]=nc;
    arr[nr][nc]=let;
    return OK;
  }
  return BLOCKED;
}

int main() {
  char arr[10][10];
  int pos[2] = {0,0};
  int seed;
  for (int i=0;i<10;i++)
  for (int j=0;j<10;j++)
    arr[i][j]='.';
  printf("seed = ");
  scanf("%d",&seed);
  srand(seed);
  arr[0][0]='A';
  for (char let='B';let<='Z';let++) {
    printf("%c\n", let);
    if (randMove(arr,pos,let)==BLOCKED) break;
  }
  for (int i=0;i<10;i++) {
  for (int j=0;j<10;j++)
    printf("%c ",arr[i][j]);
  printf("\n");
  }
}
