#include<stdio.h>
#include<stdlib.h>
#define OK 1
#define BLOCKED 0
#define LETTERS 26
int randMove(char a[10][10],int p[2],char c){
    int m=rand()%4,bad=0;
    while(bad<4){
        int i=p[0]+(m==1)-(m==3);
        int j=p[1]+(m==2)-(m==0);
        if(i>=0&&i<10&&j>=0&&j<10&&a[i][j]=='.'){
            a[i][j]=c;p[0]=i;p[1]=j;
            return OK;
        }
        bad++;
        m=(m+1)%4;
    }
    return BLOCKED;
}
int main(){
    char a[10][10];
    int p[2]={0,0},seed,i,j;
    printf("input seed:");
    scanf("%d",&seed);
    srand(seed);
    for(i=0;i<10;i++)
        for(j=0;j<10;j++)a[i][j]='.';
    a[0][0]='A';
    for(i=1;i<=LETTERS;i++)
        if(randMove(a,p,'A'+i)==BLOCKED)break;
    for(i=0;i<10;i++){
        for(j=0;j<10;j++)printf("%c ",a[i][j]);
        printf("\n");
    }
    return 0;
}
