#include<stdio.h>
#include<conio.h>
#include<stdlib.h>
#define OK 1
#define BLOCKED 0
int randMove(char[10][10],int[2],char);
int main()
{
 char mat[10][10],alp='B';
 int loc[2]={0,0},i,j,num;
 clrscr();
 printf("\n Enter the value of seed : ");
 scanf("%d",&num);
 srand(num);
 for(i=0;i<=9;i++)
  for(j=0;j<=9;j++)
   mat[i][j]='.';
 mat[0][0]='A';
 while(alp<='Z')
 {
  if(randMove(mat,loc,alp)==BLOCKED)
   break;
  alp++;
 }
 for(i=0;i<=9;i++)
 {
  for(j=0;j<=9;j++)
   printf(" %c",mat[i][j]);
  printf("\n");
 }
 getch();
 return 0;
}
int randMove(char mat[10][10],int loc[2],char alp)
{
 int r[4],c[4],k=0,i=loc[0],j=loc[1];
 if(i>0&&mat[i-1][j]=='.') { r[k]=i-1; c[k]=j; k++; }
 if(j>0&&mat[i][j-1]=='.') { r[k]=i; c[k]=j-1; k++; }
 if(j<9&&mat[i][j+1]=='.') { r[k]=i; c[k]=j+1; k++; }
 if(i<9&&mat[i+1][j]=='.') { r[k]=i+1; c[k]=j; k++; }
 if(k==0)
  return BLOCKED;
 k=rand()%k;
 loc[0]=r[k];
 loc[1]=c[k];
 mat[r[k]][c[k]]=alp;
 return OK;
}
