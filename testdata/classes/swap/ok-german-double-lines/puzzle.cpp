#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
using namespace std;

int feld[36];

void zeichne()
{
    puts("╔════╦════╦════╦════╦════╦════╗");
    for (int z = 0; z < 6; ++z)
    {
        for (int s = 0; s < 6; ++s) printf("║%4d", feld[z * 6 + s]);
        puts("║");
        puts(z < 5 ? "╠════╬════╬════╬════╬════╬════╣" : "╚════╩════╩════╩════╩════╩════╝");
    }
}

int main()
{
    set<int> ziel; // ist automatisch sortiert
    srand(time(0));
    while (ziel.size() < 36)
    {
        int zahl = rand() % 10000;
        if (ziel.insert(zahl).second) feld[ziel.size() - 1] = zahl;
    }
    zeichne();
    while (!equal(ziel.begin(), ziel.end(), feld))
    {
        int z1, s1, z2, s2;
        cout << "Zeile,Spalte,Zeile,Spalte: " << flush;
        if (scanf("%d ,%d ,%d ,%d", &z1, &s1, &z2, &s2) != 4) return 0;
        if (z1 < 1 || z1 > 6 || s1 < 1 || s1 > 6 || z2 < 1 || z2 > 6 || s2 < 1 || s2 > 6)
            cerr << "Dieses Feld gibt es nicht.\n";
        else if (abs(z1 - z2) + abs(s1 - s2) != 1)
            cerr << "Die Felder sind keine Nachbarn.\n";
        else
        {
            swap(feld[z1 * 6 + s1 - 7], feld[z2 * 6 + s2 - 7]);
            zeichne();
        }
    }
    cout << "Gewonnen!\n";
}
