#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int a=1,b=100,n=0,x,ans;
    srand((unsigned)time(NULL));
    ans=rand()%(b-a+1)+a;
    printf("猜数字游戏（1～100），共10次机会\n");
    for(;;){
        printf("请输入一个数：");
        if(scanf("%d",&x)!=1) break;
        if(x<1||x>100){printf("请输入1到100之间的整数！\n");continue;}
        n++;
        if(x==ans){printf("恭喜，你猜了%d次。\n",n);break;}
        if(n==10){printf("十次机会用完了，答案是%d。\n",ans);break;}
        if(x>ans){if(x<=b)b=x-1;printf("大了，");}
        else{if(x>=a)a=x+1;printf("小了，");}
        printf("范围是%d到%d\n",a,b);
    }
    return 0;
}
