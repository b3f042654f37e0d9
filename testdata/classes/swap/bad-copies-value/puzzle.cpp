#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int arr[6][6];

void swapThem(int &x, int &y){
  x = y;
  y = x;
}

bool allGood(){
  int m = 0;
  for (int i = 0; i < 6; i++) for (int j = 0; j < 6; j++){
    if (arr[i][j] < m) return false;
    m = arr[i][j];
  }
  return true;
}

void printIt(){
  for (int i = 0; i < 6; i++){
    cout << "-------------------------------" << endl;
    for (int j = 0; j < 6; j++) cout << "|" << arr[i][j];
    cout << "|" << endl;
  }
  cout << "-------------------------------" << endl;
}

int main(){
  srand(time(0));
  for (int i = 0; i < 6; i++) for (int j = 0; j < 6; j++) arr[i][j] = 1000 + rand() % 9000;
  printIt();
  while (!allGood()){
    int i, j, k, l;
    cout << "enter 2 locations, rows and columns start at 0: ";
    if (!(cin >> i >> j >> k >> l)) return 0;
    if (i < 0 || j < 0 || k < 0 || l < 0 || i > 5 || j > 5 || k > 5 || l > 5) cout << "error too big or small" << endl;
    else if (abs(i - k) + abs(j - l) != 1) cout << "error not adjacent" << endl;
    else {
      swapThem(arr[i][j], arr[k][l]);
      printIt();
    }
  }
  cout << "you win" << endl;
}
