/* This joins a program whose functions a suite calls, as its last unit. If the working folder names a call, it makes
   that call in place of main, and writes down what it returns. It is both C and C++. */
#pragma GCC system_header
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

void __lsan_disable(void) __attribute__((weak));
static void playmark_dispatch(int number);

/* A block that a function returns is the caller's to free, so it has to stay within reach. */
const volatile void *volatile playmark_kept;

static FILE *playmark_result(void) {
    static FILE *result;
    if (!result)
        result = fopen(".playmark-result", "w");
    return result ? result : stderr;
}

void playmark_ignore_leaks(void) {
    if (__lsan_disable)
        __lsan_disable();
}

void playmark_word(const char *word) { fputs(word, playmark_result()); }
void playmark_bool(int value) { playmark_word(value ? "true" : "false"); }
void playmark_signed(long long value) { fprintf(playmark_result(), "%lld", value); }
void playmark_unsigned(unsigned long long value) { fprintf(playmark_result(), "%llu", value); }
void playmark_float(float value) { fprintf(playmark_result(), "%.8g", value); }
void playmark_double(double value) { fprintf(playmark_result(), "%.16g", value); }

void playmark_bytes(const char *bytes, unsigned long count) {
    unsigned long i;
    playmark_word("\"");
    for (i = 0; i < count; i++)
        fprintf(playmark_result(), "\\x%02x", (unsigned char)bytes[i]);
    playmark_word("\"");
}

void playmark_char(char value) { playmark_bytes(&value, 1); }

void playmark_pointer(const volatile void *pointer) {
    playmark_kept = pointer;
    playmark_word(pointer ? "\"a pointer\"" : "null");
}

void playmark_string(const char *text) {
    unsigned long length = 0;
    if (!text) {
        playmark_pointer(text);
        return;
    }
    playmark_kept = text;
    while (text[length])
        length++;
    playmark_bytes(text, length);
}

/* The text in an array need not end before the array does. */
void playmark_text_within(const char *text, unsigned long size) {
    unsigned long length = 0;
    while (length < size && text[length])
        length++;
    playmark_bytes(text, length);
}

/* This writes one item of an array down, and returns its size. The letters are those of playmark_items. */
static unsigned long playmark_item(const void *item, char type) {
    switch (type) {
    case 'b': playmark_bool(*(const char *)item); return sizeof(char);
    case 'h': playmark_signed(*(const short *)item); return sizeof(short);
    case 'i': playmark_signed(*(const int *)item); return sizeof(int);
    case 'u': playmark_unsigned(*(const unsigned *)item); return sizeof(unsigned);
    case 'l': playmark_signed(*(const long *)item); return sizeof(long);
    case 'z': playmark_unsigned(*(const unsigned long *)item); return sizeof(unsigned long);
    case 'f': playmark_float(*(const float *)item); return sizeof(float);
    case 'd': playmark_double(*(const double *)item); return sizeof(double);
    default: playmark_string(*(const char *const *)item); return sizeof(char *);
    }
}

/* The sizes are in bytes. That of a row is 0 in an array of one dimension. */
void playmark_array(const volatile void *array, char type, unsigned long size, unsigned long row_size) {
    const char *at = (const char *)array, *end = at + size;
    if (type == 'c' && !row_size) {
        playmark_text_within(at, size);
        return;
    }
    playmark_word("[");
    while (at < end) {
        if (row_size)
            playmark_array(at, type, row_size, 0);
        at += row_size ? row_size : playmark_item(at, type);
        playmark_word(", ");
    }
    playmark_word("]");
}

#ifdef __cplusplus
}
#endif

__attribute__((constructor)) static void playmark_start(void) {
    int number = -1;
    FILE *request = fopen(".playmark-call", "r");
    if (!request)
        return;
    if (fscanf(request, "%d", &number) == 1)
        playmark_dispatch(number);
    fclose(request);
    fclose(playmark_result());
    exit(0);
}

/* A library needs no main of its own. */
__attribute__((weak)) int main(void) { return 0; }
