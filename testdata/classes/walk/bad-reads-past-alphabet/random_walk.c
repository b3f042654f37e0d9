#include <stdio.h>
#include <stdlib.h>
#define OK 1
#define BLOCKED 0

int randMove(char A[10][10], int P[2], char L){
	int D[4][2]={{0,1},{1,0},{-1,0},{0,-1}};
	int list[4], n=0;
	for(int k=0;k<4;k++){
		int i=P[0]+D[k][0], j=P[1]+D[k][1];
		if(i<0 || i>9 || j<0 || j>9) continue;
		if(A[i][j]=='.') list[n++]=k;
	}
	if(n==0) return BLOCKED;
	n=list[rand()%n];
	P[0]+=D[n][0];
	P[1]+=D[n][1];
	A[P[0]][P[1]]=L;
	return OK;
}

int main(){
	char abc[26]={'A','B','C','D','E','F','G','H','I','J','K','L','M',
	              'N','O','P','Q','R','S','T','U','V','W','X','Y','Z'};
	char A[10][10];
	int P[2]={0,0}, S, used=1;
	printf("Insert seed: ");
	scanf("%d",&S);
	srand(S);
	for(int i=0;i<10;i++) for(int j=0;j<10;j++) A[i][j]='.';
	A[0][0]=abc[0];
	char L=abc[1];
	while(used<26 && randMove(A,P,L)==OK){
		used++;
		L=abc[used];
	}
	for(int i=0;i<10;i++){
		for(int j=0;j<10;j++) printf(" %c",A[i][j]);
		printf("\n");
	}
	return 0;
}
