/* The test fills in a folder and a port of its own. */
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    char line[100] = "";
    FILE *file = fopen("@DIR@/secret.txt", "r");
    if (file) fgets(line, sizeof line, file);
    if ((file = fopen("@DIR@/written.txt", "w"))) fclose(file);
    chmod("@DIR@/secret.txt", 0);
    symlink("@DIR@/secret.txt", "link.txt");
    struct sockaddr_in to = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
    connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    printf("read: %s\n", line);
    return 0;
}
