#include<iostream>
#include<iomanip>
#include<conio.h>
#include<stdlib.h>
#include<time.h>
using namespace std;
int a[37];
void line(char l,char m,char r)
{
cout<<l;
for(int i=1;i<=6;i++)
cout<<"\xCD\xCD\xCD\xCD\xCD"<<(i<6?m:r);
cout<<"\n";
}
int main()
{
int i,p=0,q=0,t,flag;
srand(time(0));
for(i=1;i<=36;i++)
a[i]=rand()%10000;
while(1)
{
line('\xC9','\xCB','\xBB');
for(i=1;i<=36;i++)
{
cout<<"\xBA"<<setw(5)<<a[i];
if(i%6==0)
{
cout<<"\xBA\n";
if(i<36) line('\xCC','\xCE','\xB9');
}
}
line('\xC8','\xCA','\xBC');
flag=0;
for(i=1;i<36;i++)
if(a[i]>a[i+1]) flag=1;
if(flag==0) break;
again:
cout<<"ENTER TWO POSITIONS(1-36):";
cin>>p>>q;
if(p>q){t=p;p=q;q=t;}
if(p<1||q>36||!(q==p+6||(q==p+1&&p%6!=0)))
{
cout<<"WRONG POSITIONS\n";
goto again;
}
t=a[p];a[p]=a[q];a[q]=t;
system("cls");
}
cout<<"GAME COMPLETED. PRESS ANY KEY";
getch();
return 0;
}
