#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int binary(char **arr, int n, char *x){
	int low=0, high=n-1;
	while(low<high){
		int mid=(low+high)/2;
		int v=strcmp(x,arr[mid]);
		if(v==0) return 1;
		else if(v<0) high=mid-1;
		else low=mid+1;
	}
	return 0;
}

int jumble(char **arr, int n, char *x, char *y, int pos, FILE *fw){
	int i, res=0;
	if(pos==strlen(x)){
		res=binary(arr,n,x);
		if(res){
			printf("A permutation of %s that is a valid word is %s.\n",y,x);
			fprintf(fw,"A permutation of %s that is a valid word is %s.\n",y,x);
		}
	}
	for(i=pos;i<strlen(x);i++){
		char tmp=x[pos]; x[pos]=x[i]; x[i]=tmp;
		res|=jumble(arr,n,x,y,pos+1,fw);
		tmp=x[pos]; x[pos]=x[i]; x[i]=tmp;
	}
	return res;
}

int main(){
	int n,i;
	char x[20],y[20],opt;
	FILE *fr=fopen("dictionary.txt","r"), *fw=fopen("jumbleout.txt","w");
	fscanf(fr,"%d",&n);
	char **arr=malloc(n*sizeof(char*));
	for(i=0;i<n;i++) arr[i]=malloc(20);
	for(i=0;i<n;i++) fscanf(fr,"%s",arr[i]);
	printf("Enter a word? y/n\n");
	scanf(" %c",&opt);
	while(opt!='n' && opt!='N'){
		printf("Word:\n");
		scanf("%s",x);
		strcpy(y,x);
		if(!jumble(arr,n,x,y,0,fw)){
			printf("Sorry, no permutations of %s form a word.\n",y);
			fprintf(fw,"Sorry, no permutations of %s form a word.\n",y);
		}
		printf("Enter a word? y/n\n");
		scanf(" %c",&opt);
	}
	for(i=0;i<n;i++) free(arr[i]);
	free(arr);
	fclose(fr); fclose(fw);
}
