#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <algorithm>

struct Game {
    int cell[36];

    void start() {
        srand(time(0));
        for (int i = 0; i < 36; i++) cell[i] = rand() % 10000;
    }
    void draw() {
        for (int i = 0; i < 36; i++)
            printf("[ %4d ]%c", cell[i], i % 6 == 5 ? '\n' : ' ');
    }
    bool exists(int r, int c) { return 1 <= r && r <= 6 && 1 <= c && c <= 6; }
    int &at(int r, int c) { return cell[(r - 1) * 6 + (c - 1)]; }
    bool play(int r, int c, int r2, int c2) {
        if (!exists(r, c) || !exists(r2, c2)) return false;
        if (r == r2 && c == c2) return false;
        if (abs(r - r2) > 1 || abs(c - c2) > 1) return false;
        std::swap(at(r, c), at(r2, c2));
        return true;
    }
};

int main() {
    Game game;
    game.start();
    game.draw();
    while (!std::is_sorted(game.cell, game.cell + 36)) {
        int r, c, r2, c2;
        printf("Swap (r c r c, starting at 1): ");
        if (scanf("%d %d %d %d", &r, &c, &r2, &c2) != 4) return 0;
        if (game.play(r, c, r2, c2)) game.draw();
        else printf("Invalid move.\n");
    }
    printf("Congratulations!\n");
    return 0;
}
