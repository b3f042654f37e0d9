#include<stdio.h>
#include<stdlib.h>
#include<string.h>
char **list;
int howMany, hits;
FILE *results;
char typed[25];

int look(char *w,int a,int b){
  if(a>b) return 0;
  int m=(a+b)/2;
  if(strcmp(w,list[m])<0) return look(w,a,m-1);
  if(strcmp(w,list[m])>0) return look(w,m+1,b);
  return 1;
}
// moves one letter at a time from rest to done
void mix(char *done,char *rest){
  if(rest[0]==0){
    if(look(done,0,howMany-1)){
      hits++;
      printf("%s unscrambles to %s!\n",typed,done);
      fprintf(results,"%s unscrambles to %s!\n",typed,done);
    }
    return;
  }
  for(int i=0;rest[i];i++){
    char d[25],r[25];
    sprintf(d,"%s%c",done,rest[i]);
    strcpy(r,rest);
    strcpy(r+i,rest+i+1);
    mix(d,r);
  }
}
int main(){
  FILE *f=fopen("dictionary.txt","r");
  fscanf(f,"%d",&howMany);
  list=(char**)malloc(sizeof(char*)*howMany);
  for(int i=0;i<howMany;i++){
    list[i]=(char*)malloc(25);
    fscanf(f,"%s",list[i]);
  }
  results=fopen("jumbleout.txt","w");
  char go[10]="n";
  printf("*** UNSCRAMBLER ***\nGot a puzzle for me? [y/n] ");
  scanf("%s",go);
  while(go[0]=='y'||go[0]=='Y'){
    printf("Letters please: ");
    scanf("%s",typed);
    hits=0;
    mix("",typed);
    if(!hits){
      printf("I could make nothing out of %s.\n",typed);
      fprintf(results,"I could make nothing out of %s.\n",typed);
    }
    printf("Got another? [y/n] ");
    scanf("%s",go);
  }
  puts("See you!");
  fclose(results);
}
