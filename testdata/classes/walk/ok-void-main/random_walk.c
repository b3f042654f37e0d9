#include<stdio.h>
#include<stdlib.h>
#define OK 1
#define BLOCKED 0
int randMove(char a[10][10],int b[2],char c)
{
int i,j,r,f0=0,f1=0,f2=0,f3=0;
again:
if(f0&&f1&&f2&&f3)
return BLOCKED;
i=b[0];j=b[1];
r=rand()%4;
if(r==0){j++;f0=1;}
if(r==1){j--;f1=1;}
if(r==2){i--;f2=1;}
if(r==3){i++;f3=1;}
if(i<0||j<0||i>9||j>9)
goto again;
if(a[i][j]!='.')
goto again;
a[i][j]=c;
b[0]=i;b[1]=j;
return OK;
}
void main()
{
char a[10][10],c;
int b[2]={0,0},i,j,n;
printf("ENTER THE SEED:");
scanf("%d",&n);
srand(n);
for(i=0;i<10;i++)
for(j=0;j<10;j++)
a[i][j]='.';
a[0][0]='A';
for(c='B';c<='Z';c++)
if(randMove(a,b,c)==BLOCKED)
break;
for(i=0;i<10;i++)
{
for(j=0;j<10;j++)
printf("%c ",a[i][j]);
printf("\n");
}
}
