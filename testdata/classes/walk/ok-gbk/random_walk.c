#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0
//随机走一步
int randMove(char qipan[10][10], int wz[2], char zimu)
{
    int x = wz[0], y = wz[1];
    int shang = 0, xia = 0, zuo = 0, you = 0;
    while (shang + xia + zuo + you != 4) {
        switch (rand() % 4) {
        case 0: //上
            if (x > 0 && qipan[x-1][y] == '.') { qipan[--wz[0]][y] = zimu; return OK; }
            shang = 1; break;
        case 1: //下
            if (x < 9 && qipan[x+1][y] == '.') { qipan[++wz[0]][y] = zimu; return OK; }
            xia = 1; break;
        case 2: //左
            if (y > 0 && qipan[x][y-1] == '.') { qipan[x][--wz[1]] = zimu; return OK; }
            zuo = 1; break;
        case 3: //右
            if (y < 9 && qipan[x][y+1] == '.') { qipan[x][++wz[1]] = zimu; return OK; }
            you = 1; break;
        }
    }
    return BLOCKED; //四个方向都不能走
}
int main()
{
    char qipan[10][10], zimu;
    int wz[2] = {0, 0}, i, j, n;
    printf("请输入随机数种子：");
    scanf("%d", &n);
    srand(n);
    for (i = 0; i < 10; i++)
        for (j = 0; j < 10; j++) qipan[i][j] = '.';
    qipan[0][0] = 'A';
    for (zimu = 'B'; zimu <= 'Z'; zimu++)
        if (randMove(qipan, wz, zimu) == BLOCKED) { printf("无路可走！\n"); break; }
    for (i = 0; i < 10; i++) {
        for (j = 0; j < 10; j++) printf("%c ", qipan[i][j]);
        printf("\n");
    }
    return 0;
}
