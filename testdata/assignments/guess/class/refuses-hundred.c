#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int lo=1,hi=100,cnt=0,g;
    srand(time(NULL));
    int key=rand()%100+1;
    printf("请猜：");
    while(scanf("%d",&g)==1){
        if(g>0&&g<100){
            cnt++;
            if(g==key){printf("第%d次猜对了！\n",cnt);return 0;}
            if(cnt==10){printf("失败，正确答案：%d\n",key);return 0;}
            if(g<key&&g>=lo) lo=g+1;
            if(g>key&&g<=hi) hi=g-1;
            printf("在%d和%d之间\n",lo,hi);
        }
        else printf("超出范围\n");
        printf("请猜：");
    }
    return 0;
}
