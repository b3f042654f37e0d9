/* Counting the comparisons of strings, which shows how a program searches. */

HOOK(int, strcmp, const char *a, const char *b) {
    shared->comparisons++;
    return NEXT_OF(strcmp)(a, b);
}

HOOK(int, strncmp, const char *a, const char *b, size_t length) {
    shared->comparisons++;
    return NEXT_OF(strncmp)(a, b, length);
}

HOOK(int, strcasecmp, const char *a, const char *b) {
    shared->comparisons++;
    return NEXT_OF(strcasecmp)(a, b);
}
