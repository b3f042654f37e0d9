#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char **myDict;
int myCount;
char myWord[20];
FILE *myFile;

void checkWord(char *p){
    int lo=0;
    int hi=myCount-1;
    while(lo<=hi){
        int md=(lo+hi)/2;
        if(strcmp(p,myDict[md])==0){
            printf("A permutation of %s that is a valid word is %s.\n",myWord,p);
            fprintf(myFile,"A permutation of %s that is a valid word is %s.\n",myWord,p);
            return;}
        else if(strcmp(p,myDict[md])<0){hi=md-1;}
        else{lo=md+1;}
    }
    printf("Sorry, no permutations of %s form a word.\n",myWord);
    fprintf(myFile,"Sorry, no permutations of %s form a word.\n",myWord);
}

void permWord(char *p,int a){
    if(p[a]==0){checkWord(p);}
    for(int b=a;p[b]!=0;b++){
        char z=p[a];p[a]=p[b];p[b]=z;
        permWord(p,a+1);
        z=p[a];p[a]=p[b];p[b]=z;}
}

int main(){
    FILE *d=fopen("dictionary.txt","r");
    myFile=fopen("jumbleout.txt","w");
    fscanf(d,"%d",&myCount);
    myDict=malloc(myCount*sizeof(char*));
    for(int i=0;i<myCount;i++){
        myDict[i]=malloc(20);
        fscanf(d,"%s",myDict[i]);}
    int running=1;
    while(running){
        char p[20];
        printf("Would you like to enter a jumbled word?\n");
        scanf("%s",p);
        if(p[0]=='y'||p[0]=='Y'){
            printf("What word would you like scored?\n");
            scanf("%s",p);
            strcpy(myWord,p);
            permWord(p,0);}
        else{running=0;}
    }
    fclose(myFile);
    return 0;
}
