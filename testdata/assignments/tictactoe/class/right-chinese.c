#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char q[10]=".........";
void show(){
    printf("=========\n");
    for(int i=0;i<9;i+=3) printf("%c   %c   %c\n",q[i],q[i+1],q[i+2]);
    printf("=========\n");
}
int win(char c){
    int r[3]={0},l[3]={0};
    for(int i=0;i<9;i++) if(q[i]==c&&(++r[i/3]==3||++l[i%3]==3)) return 1;
    return q[4]==c&&((q[0]==c&&q[8]==c)||(q[2]==c&&q[6]==c));
}
int main(){
    int n,step=0;
    srand((unsigned)time(NULL));
    printf("井字棋：你是X，电脑是O\n");
    while(1){
        show();
        printf("请输入位置(1-9)：");
        if(scanf("%d",&n)!=1) return 0;
        if(n<1||n>9){printf("超出范围！\n");continue;}
        if(q[n-1]!='.'){printf("%d号位置已有棋子！\n",n);continue;}
        q[n-1]='X';
        if(win('X')){show();printf("你赢了！\n");return 1;}
        if(++step==5){show();printf("平局\n");return 0;}
        while(q[n-1]!='.') n=rand()%9+1;
        q[n-1]='O';
        printf("电脑下在%d\n",n);
        if(win('O')){show();printf("电脑赢了！\n");return 2;}
    }
}
