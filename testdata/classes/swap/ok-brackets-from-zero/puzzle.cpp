#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
  int g[6][6];
  srand(time(NULL));
  for(int i=0;i<6;i++)
    for(int j=0;j<6;j++)
      g[i][j]=rand()%10000;
  while(true){
    cout<<endl;
    for(int i=0;i<6;i++){
      for(int j=0;j<6;j++)
        printf("[%4d]",g[i][j]);
      cout<<endl;
    }
    int prev=-1;
    bool done=true;
    for(int i=0;i<6;i++)
      for(int j=0;j<6;j++){
        if(g[i][j]<prev) done=false;
        prev=g[i][j];
      }
    if(done) break;
    int a=0,b=0,c=0,d=0;
    cout<<"swap which two? ";
    cin>>a>>b>>c>>d;
    if(a<0||a>5||b<0||b>5||c<0||c>5||d<0||d>5)
      cout<<"cant do that"<<endl;
    else if((a==c&&abs(b-d)==1)||(b==d&&abs(a-c)==1)){
      int t=g[a][b];
      g[a][b]=g[c][d];
      g[c][d]=t;
    }
    else
      cout<<"cant do that"<<endl;
  }
  cout<<"you did it"<<endl;
}
