/* Runs a command as under WSL 2 with mirrored networking, where an ancestor holds the one seccomp listener. */
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct sock_filter allow_all[] = {BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {1, allow_all};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter) < 0) {
        perror("seccomp");
        return 1;
    }

    if (fork() == 0) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    wait(&status);
    return WEXITSTATUS(status);
}
