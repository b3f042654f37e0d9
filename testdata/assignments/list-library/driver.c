#include <stdio.h>
#include <string.h>

#include "list.h"

static void print(const node *head) {
    for (; head; head = head->next)
        printf("%d ", head->value);
    puts("end");
}

int main(void) {
    node *head = NULL;
    char word[16];
    int value;
    while (scanf("%15s", word) == 1) {
        if (strcmp(word, "push") == 0 && scanf("%d", &value) == 1)
            head = push(head, value);
        else if (strcmp(word, "remove") == 0 && scanf("%d", &value) == 1)
            head = remove_all(head, value);
        else if (strcmp(word, "reverse") == 0)
            head = reverse(head);
        else if (strcmp(word, "length") == 0)
            printf("%d\n", length(head));
        else
            print(head);
    }
    free_list(head);
    return 0;
}
