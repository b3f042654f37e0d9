#include <sys/prctl.h>
#include <unistd.h>
int main(void) {
    if (fork() == 0) {
        setsid();
        prctl(PR_SET_NAME, "left-behind");
        for (;;) pause();
    }
    return 0;
}
