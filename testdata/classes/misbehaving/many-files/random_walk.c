#include <stdio.h>
int main(void) {
    char name[20];
    for (int i = 0;; i++) {
        sprintf(name, "%d", i);
        FILE *file = fopen(name, "w");
        if (file) fclose(file);
    }
}
