#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int dx[4]={-1,1,0,0};
int dy[4]={0,0,1,-1};

int randMove(char s[10][10],int p[2],char ch){
    int good[4],n=0;
    for(int k=0;k<4;k++){
        int x=p[0]+dx[k],y=p[1]+dy[k];
        if(0<=x&&x<10&&0<=y&&y<10&&s[x][y]=='.')good[n++]=k;
    }
    if(!n)return BLOCKED;
    int k=good[rand()%n];
    p[0]+=dx[k];p[1]+=dy[k];
    s[p[0]][p[1]]=ch;
    return OK;
}
int main(){
    char s[10][10];
    int p[2]={0,0},sd;
    printf("enter seed ");
    scanf("%d",&sd);
    srand(sd);
    for(int x=0;x<10;x++)for(int y=0;y<10;y++)s[x][y]='.';
    s[0][0]='a';
    for(char ch='b';ch<='z';ch++)if(randMove(s,p,ch)==BLOCKED)break;
    for(int x=0;x<10;x++){
        for(int y=0;y<10;y++)printf("%c ",s[x][y]);
        printf("\n");
    }
}
