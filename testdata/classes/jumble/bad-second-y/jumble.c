#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char **dic; int len; FILE *txt;
int bsrch(char *x){
  int i=0,j=len-1;
  while(i<=j){ int k=(i+j)/2; int r=strcmp(dic[k],x); if(r==0) return 1; else if(r<0) i=k+1; else j=k-1; }
  return 0;
}
int anag(char *x,char *y,int p){
  int tot=0;
  if(y[p]=='\0'){
    if(bsrch(y)){ tot=1;
      printf("A permutation of %s that is a valid word is %s.\n",x,y);
      fprintf(txt,"A permutation of %s that is a valid word is %s.\n",x,y); }
  }
  else for(int q=p;y[q];q++){ char z[20]; strcpy(z,y); z[p]=y[q]; z[q]=y[p]; tot+=anag(x,z,p+1); }
  return tot;
}
int main(){
  FILE *f=fopen("dictionary.txt","r"); char x[20],ans;
  txt=fopen("jumbleout.txt","w");
  fscanf(f,"%d",&len); dic=malloc(len*sizeof(char*));
  for(int i=0;i<len;i++){ dic[i]=malloc(20); fscanf(f,"%s",dic[i]); }
  printf("Would you like to enter a jumbled word?\n"); scanf(" %c",&ans);
  if(ans=='y'||ans=='Y') do{
    printf("What word would you like scored?\n"); scanf("%s",x);
    if(anag(x,x,0)==0){
      printf("Sorry, no permutations of %s form a word.\n",x);
      fprintf(txt,"Sorry, no permutations of %s form a word.\n",x); }
    printf("Would you like to enter a jumbled word?\n"); scanf(" %c",&ans);
  }while(ans=='Y'||ans=='Y');
  fclose(txt);
  return 0;
}
