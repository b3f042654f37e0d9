#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
char a[]=".........";
int win(char c){
    for(int i=0;i<3;i++){
        if(a[i*3]==c&&a[i*3+1]==c&&a[i*3+2]==c) return 1;
        if(a[i]==c&&a[i+3]==c&&a[i+6]==c) return 1;
    }
    return a[4]==c&&((a[0]==c&&a[8]==c)||(a[2]==c&&a[6]==c));
}
int main(){
    int n;
    srand(time(0));
    while(strchr(a,'.')){
        printf("请落子：");
        if(scanf("%d",&n)!=1) return 0;
        if(n<1||n>9||a[n-1]=='X'||a[n-1]=='0'){printf("无效位置\n");continue;}
        a[n-1]='X';
        if(!win('X')&&strchr(a,'.')){
            do n=rand()%9; while(a[n]!='.');
            a[n]='O';
        }
        for(int i=0;i<9;i+=3) printf("%c|%c|%c\n",a[i],a[i+1],a[i+2]);
        if(win('X')){printf("玩家获胜\n");return 1;}
        if(win('O')){printf("电脑获胜\n");return 2;}
    }
    printf("平局\n");
    return 0;
}
