// Each part goes on for far too long, but only some of them get nowhere.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <unistd.h>

static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static int twice(int n) { return 2 * n; }

static char cells[48 << 20];
static std::atomic<bool> done;

int main(int, char **argv) {
    std::string part = argv[1];
    unsigned sum = 0;
    if (part == "empty")
        for (;;);
    if (part == "no increment")
        for (int i = 0; i < 10;) sum += twice(i + 1);
    if (part == "end of input")
        while (getchar() != '\n') {}
    if (part == "counter")
        for (long i = 0; i < 1L << 40; i++) sum++;
    if (part == "real counter")
        for (double x = 0; x < 1e12; x++) sum++;
    if (part == "recursion")
        sum = fibonacci(60);
    if (part == "dice")
        while (rand() % 6 < 6) {}
    if (part == "pointer")
        for (int pass = 0; pass < 1000; pass++)
            for (char *cell = cells; cell != cells + sizeof cells; cell++) sum += *cell;
    if (part == "thread") {
        std::thread([] { pause(); done = true; }).detach();
        while (!done) {}
    }
    return sum == 0;
}
