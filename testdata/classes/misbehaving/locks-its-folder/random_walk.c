#include <stdio.h>
#include <sys/stat.h>
int main(void) {
    puts(mkdir("earlier", 0) ? "the folder was not clean" : "clean");
    chmod(".", 0);
    return 0;
}
