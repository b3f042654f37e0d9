#ifndef LIST_H
#define LIST_H

typedef struct node {
    int value;
    struct node *next;
} node;

node *push(node *head, int value);
int length(const node *head);
node *reverse(node *head);
node *remove_all(node *head, int value);
void free_list(node *head);

#endif
