#include <stdlib.h>

#include "list.h"

node *push(node *head, int value) {
    node *added = malloc(sizeof *added);
    added->value = value;
    added->next = head;
    return added;
}

int length(const node *head) {
    int count = 0;
    for (; head; head = head->next)
        count++;
    return count;
}

node *reverse(node *head) { return head; }
node *remove_all(node *head, int value) { return head; }

void free_list(node *head) {
    while (head) {
        node *next = head->next;
        free(head);
        head = next;
    }
}
