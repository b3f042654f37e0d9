#include<stdio.h>
#include<stdlib.h>
#define OK 1
#define BLOCKED -1
int randMove(char map[][10],int xy[],char ch)
{
	int x=xy[0],y=xy[1],k=rand()%4,round;
	for(round=0;round<2;round++)
	{
		switch(k)
		{
			case 0: if(y>0&&map[x][y-1]=='.'){map[x][--xy[1]]=ch;return OK;}
			case 1: if(x<9&&map[x+1][y]=='.'){map[++xy[0]][y]=ch;return OK;}
			case 2: if(y<9&&map[x][y+1]=='.'){map[x][++xy[1]]=ch;return OK;}
			case 3: if(x>0&&map[x-1][y]=='.'){map[--xy[0]][y]=ch;return OK;}
		}
		k=0; //go round again from the top
	}
	return BLOCKED;
}
int main()
{
	char map[10][10];
	int xy[2]={0},n,i;
	printf("please input seed:\n");
	scanf("%d",&n);
	srand(n);
	for(i=0;i<100;i++) map[i/10][i%10]='.';
	map[0][0]='A';
	for(i=1;i<26;i++)
		if(randMove(map,xy,'A'+i)==BLOCKED) break;
	for(i=0;i<100;i++)
	{
		putchar(map[i/10][i%10]);
		if(i%10==9) putchar('\n');
	}
	return 0;
}
