/* It waits for a result until a moment on the clock. */
#include <chrono>
#include <future>

#include "adding.h"

int main() {
    int sum = add_up(nothing, nothing);
    auto result = std::async(std::launch::async, [sum] {
        for (volatile long i = 0; i < 20000000; i = i + 1) {}
        return sum;
    });
    if (result.wait_for(std::chrono::seconds(60)) != std::future_status::ready)
        puts("Timed out.");
    show(result.get());
}
