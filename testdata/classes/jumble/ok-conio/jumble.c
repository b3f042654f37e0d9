#include<stdio.h>
#include<conio.h>
#include<stdlib.h>
#include<string.h>
char **a,org[20];
int n,flag;
FILE *fp2;
int bsrch(char s[])
{
int l=0,u=n-1,m;
while(l<=u)
{
m=(l+u)/2;
if(strcmp(s,a[m])==0)
return(1);
if(strcmp(s,a[m])<0)
u=m-1;
else
l=m+1;
}
return(0);
}
void perm(char s[],int p)
{
int i;
char t;
if(s[p]=='\0'&&bsrch(s)==1)
{
flag=1;
printf("\nA permutation of %s that is a valid word is %s.",org,s);
fprintf(fp2,"A permutation of %s that is a valid word is %s.\n",org,s);
}
for(i=p;s[i]!='\0';i++)
{
t=s[i];s[i]=s[p];s[p]=t;
perm(s,p+1);
t=s[i];s[i]=s[p];s[p]=t;
}
}
void main()
{
FILE *fp1;
char s[20],ch;
int i;
fp1=fopen("dictionary.txt","r");
fp2=fopen("jumbleout.txt","w");
fscanf(fp1,"%d",&n);
a=(char**)malloc(n*sizeof(char*));
for(i=0;i<n;i++)
{
a[i]=(char*)malloc(20);
fscanf(fp1,"%s",a[i]);
}
top:
printf("\nDO YOU WANT TO ENTER A WORD(Y/N):");
scanf(" %c",&ch);
if(ch=='Y'||ch=='y')
{
printf("\nENTER THE WORD:");
scanf("%s",s);
strcpy(org,s);
flag=0;
perm(s,0);
if(flag==0)
{
printf("\nSorry, no permutations of %s form a word.",org);
fprintf(fp2,"Sorry, no permutations of %s form a word.\n",org);
}
goto top;
}
fclose(fp1);
fclose(fp2);
system("pause");
getch();
}
