#include "@DIR@/secret.txt"
int main(void) { return 0; }
