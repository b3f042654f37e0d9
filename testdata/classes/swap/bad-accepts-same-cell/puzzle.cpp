#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int b[6][6], turns;

void board(){
    cout<<"Turn "<<turns+1<<"\n     0     1     2     3     4     5\n";
    for(int i=0;i<6;i++){
        cout<<"  +-----+-----+-----+-----+-----+-----+\n"<<i<<" ";
        for(int j=0;j<6;j++) cout<<"|"<<setw(5)<<b[i][j];
        cout<<"|\n";
    }
    cout<<"  +-----+-----+-----+-----+-----+-----+\n";
}
int win(){
    for(int n=1;n<36;n++)
        if(b[n/6][n%6]<b[(n-1)/6][(n-1)%6]) return 0;
    return 1;
}
int bad(int n){ return n<0||n>=6; }

int main(){
    srand(time(0));
    for(int n=0;n<36;n++) b[n/6][n%6]=rand()%9000+1000;
    board();
    while(!win()){
        int p,q,r,s;
        cout<<"row col row col > ";
        if(!(cin>>p>>q>>r>>s)) return 0;
        if(bad(p)||bad(q)||bad(r)||bad(s)||abs(p-r)+abs(q-s)>1){
            cout<<"Illegal move\n";
            continue;
        }
        swap(b[p][q],b[r][s]);
        turns++;
        board();
    }
    cout<<"Solved it!\n";
}
