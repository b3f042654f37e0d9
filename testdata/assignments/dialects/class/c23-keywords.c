#include <stdio.h>
constexpr int ROOM = 100;
static_assert(ROOM > 3);
enum state : char { READING, DONE };
char text[ROOM] = {};
[[nodiscard]] int length(const char *start, [[maybe_unused]] int limit) {
    typeof(start) end = start;
    while (*end) end++;
    return end - start;
}
int main() {
    if (fgets(text, ROOM, stdin) == nullptr) return 1;
    auto half = length(text, 0b100) / 2.0;
    printf("%g\n", half * 2);
}
