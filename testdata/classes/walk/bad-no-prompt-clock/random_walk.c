#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define OK 1
#define BLOCKED 0

int randMove(char t[10][10], int w[2], char s){
 int no[4]={0};
 while(!no[0] || !no[1] || !no[2] || !no[3]){
  int k=rand()%4;
  int v[2]={w[0],w[1]};
  v[k/2] += k%2 ? 1 : -1;
  if(v[k/2]<0 || v[k/2]>9 || t[v[0]][v[1]]!='.') no[k]=1;
  else{
   w[0]=v[0]; w[1]=v[1];
   t[w[0]][w[1]]=s;
   return OK;
  }
 }
 return BLOCKED;
}

int main(){
 char t[10][10], s;
 int w[2]={0,0}, i, j;
 srand(clock());
 for(i=0;i<10;i++) for(j=0;j<10;j++) t[i][j]='.';
 t[0][0]='A';
 for(s='B';s<='Z';s++) if(randMove(t,w,s)==BLOCKED) break;
 for(i=0;i<10;i++){
  for(j=0;j<10;j++) printf("%c",t[i][j]);
  printf("\n");
 }
 return 0;
}
