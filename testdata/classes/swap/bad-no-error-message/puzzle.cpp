#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

void trySwap(int n[], int a, int b, int c, int d)
{
   if (a >= 1 && a <= 6 && b >= 1 && b <= 6)
      if (c >= 1 && c <= 6 && d >= 1 && d <= 6)
         if (abs(a - c) + abs(b - d) == 1)
         {
            int temp = n[a * 6 + b - 7];
            n[a * 6 + b - 7] = n[c * 6 + d - 7];
            n[c * 6 + d - 7] = temp;
         }
}

int main()
{
   int n[36], a, b, c, d;
   srand(time(0));
   for (int i = 0; i < 36; i++)
      n[i] = rand() % 10000;
   while (1)
   {
      int good = 1;
      cout << "*------*------*------*------*------*------*\n";
      for (int i = 0; i < 36; i++)
      {
         cout << "|" << setw(5) << n[i] << " ";
         if (i % 6 == 5)
            cout << "|\n*------*------*------*------*------*------*\n";
         if (i > 0 && n[i] < n[i - 1])
            good = 0;
      }
      if (good)
         break;
      cout << "Give two locations (row col row col): ";
      if (!(cin >> a >> b >> c >> d))
         return 0;
      trySwap(n, a, b, c, d);
   }
   cout << "Congratulations, it is sorted.\n";
}
