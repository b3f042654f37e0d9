#include <stdio.h>
int main(void) { for (;;) { clearerr(stdin); getchar(); } }
