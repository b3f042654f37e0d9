#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <iostream>

int tiles[6][6];
int x1, y1, x2, y2;
int count = 0;

void paint() {
    printf("y\\x   0      1      2      3      4      5\n");
    for (int y = 0; y < 6; y++) {
        printf("   .------.------.------.------.------.------.\n %d ", y);
        for (int x = 0; x < 6; x++) printf("| %-4d ", tiles[x][y]);
        printf("|\n");
    }
    printf("   '------'------'------'------'------'------'\n");
}

bool ascending() {
    int last = 0;
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 6; x++) {
            if (tiles[x][y] < last) return false;
            last = tiles[x][y];
        }
    return true;
}

bool outside(int x, int y) { return x < 0 || y < 0 || x > 5 || y > 5; }

int main() {
    srand(time(NULL));
    for (int i = 0; i < 36; i++) tiles[i % 6][i / 6] = rand() % 10000;
    paint();
    do {
        std::cout << "x1 y1 x2 y2: ";
        if (!(std::cin >> x1 >> y1 >> x2 >> y2)) return 1;
        if (outside(x1, y1) || outside(x2, y2) || (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) != 1) {
            std::cout << "Bad move, try again.\n";
            continue;
        }
        int keep = tiles[x1][y1];
        tiles[x1][y1] = tiles[x2][y2];
        tiles[x2][y2] = keep;
        count++;
        paint();
    } while (!ascending());
    std::cout << "Winner! It took " << count << " swaps.\n";
}
