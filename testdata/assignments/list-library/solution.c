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

node *reverse(node *head) {
    node *reversed = NULL;
    while (head) {
        node *next = head->next;
        head->next = reversed;
        reversed = head;
        head = next;
    }
    return reversed;
}

node *remove_all(node *head, int value) {
    if (!head)
        return NULL;
    node *rest = remove_all(head->next, value);
    if (head->value != value) {
        head->next = rest;
        return head;
    }
    free(head);
    return rest;
}

void free_list(node *head) {
    while (head) {
        node *next = head->next;
        free(head);
        head = next;
    }
}
