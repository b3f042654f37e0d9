/* This follows the student's text in a unit whose functions are called. It includes no header, since a student's own
   functions may have the names of the library's. */
#pragma GCC system_header
#ifndef NULL
#define NULL 0
#endif

#ifdef __cplusplus
extern "C" {
#elif !defined true && __STDC_VERSION__ <= 202000L
#define true 1
#define false 0
#endif
void playmark_ignore_leaks(void);
void playmark_word(const char *);
void playmark_bool(int);
void playmark_char(char);
void playmark_signed(long long);
void playmark_unsigned(unsigned long long);
void playmark_float(float);
void playmark_double(double);
void playmark_bytes(const char *, unsigned long);
void playmark_string(const char *);
void playmark_pointer(const volatile void *);
void playmark_text_within(const char *, unsigned long);
void playmark_array(const volatile void *, char, unsigned long, unsigned long);

#ifndef __cplusplus

#define playmark_writer(value) _Generic(value, \
    _Bool: playmark_bool, char: playmark_char, signed char: playmark_signed, short: playmark_signed, \
    int: playmark_signed, long: playmark_signed, long long: playmark_signed, unsigned char: playmark_unsigned, \
    unsigned short: playmark_unsigned, unsigned: playmark_unsigned, unsigned long: playmark_unsigned, \
    unsigned long long: playmark_unsigned, float: playmark_float, double: playmark_double, \
    long double: playmark_double, char *: playmark_string, const char *: playmark_string, default: playmark_pointer)

/* This gives playmark_array's letter for the items of an array with that shape, and 0 for any other type. */
#define playmark_items(Type, shape) _Generic((Type *)0, \
    _Bool (*)shape: 'b', char (*)shape: 'c', short (*)shape: 'h', int (*)shape: 'i', unsigned (*)shape: 'u', \
    long (*)shape: 'l', long long (*)shape: 'l', unsigned long (*)shape: 'z', float (*)shape: 'f', \
    double (*)shape: 'd', char *(*)shape: 's', const char *(*)shape: 's', default: 0)

/* Type is that of the expression. For an array it is not that of the value, which is a pointer to its first item. */
#define playmark_report(value, Type) \
    __auto_type playmark_first = \
        __builtin_choose_expr(__builtin_types_compatible_p(Type, __typeof__(value)), (char *)0, value); \
    const char playmark_in_list = playmark_items(Type, []); \
    const char playmark_in_rows = playmark_items(__typeof__(*playmark_first), []); \
    if (playmark_in_list) \
        playmark_array(playmark_first, playmark_in_list, sizeof(Type), 0); \
    else if (playmark_in_rows) \
        playmark_array(playmark_first, playmark_in_rows, sizeof(Type), sizeof *playmark_first); \
    else \
        playmark_writer(value)(value)

#else
}

namespace playmark {

/* Of several overloads that fit, the one with the highest rank is taken. */
template <int level> struct rank : rank<level - 1> {};
template <> struct rank<0> {};
typedef rank<4> best;

template <class Value> void report(const Value &);
template <class Item, unsigned long count> void report(const Item (&)[count]);
template <unsigned long count> void report(const char (&text)[count]) { playmark_text_within(text, count); }

inline void show(bool value, best) { playmark_bool(value); }
inline void show(char value, best) { playmark_char(value); }
inline void show(int value, best) { playmark_signed(value); }
inline void show(long value, best) { playmark_signed(value); }
inline void show(long long value, best) { playmark_signed(value); }
inline void show(unsigned value, best) { playmark_unsigned(value); }
inline void show(unsigned long value, best) { playmark_unsigned(value); }
inline void show(unsigned long long value, best) { playmark_unsigned(value); }
inline void show(float value, best) { playmark_float(value); }
inline void show(double value, best) { playmark_double(value); }
inline void show(long double value, best) { playmark_double(value); }
inline void show(const char *value, best) { playmark_string(value); }
inline void show(char *value, best) { playmark_string(value); }
template <class Value> void show(Value *value, best) { playmark_pointer(value); }

template <bool> struct only_if {};
template <> struct only_if<true> { typedef void type; };
template <class Enum> typename only_if<__is_enum(Enum)>::type show(Enum value, best) {
    playmark_signed(static_cast<long long>(value));
}

template <class Text> auto show(const Text &text, rank<3>) -> decltype(void(text.substr(0))) {
    playmark_bytes(text.data(), text.size());
}

template <class Optional> auto show(const Optional &optional, rank<3>) -> decltype(void(optional.has_value())) {
    optional.has_value() ? report(*optional) : playmark_word("null");
}

template <class Pair> auto show(const Pair &pair, rank<3>) -> decltype(void(pair.first), void(pair.second)) {
    playmark_word("[");
    report(pair.first);
    playmark_word(", ");
    report(pair.second);
    playmark_word("]");
}

template <class Map> auto show(const Map &map, rank<2>) -> decltype(void(sizeof(typename Map::mapped_type))) {
    playmark_word("{");
    for (const auto &entry : map) {
        report(entry.first);
        playmark_word(": ");
        report(entry.second);
        playmark_word(", ");
    }
    playmark_word("}");
}

template <class Set> auto show(const Set &set, rank<1>) -> decltype(void(sizeof(typename Set::key_type))) {
    playmark_word("{");
    for (const auto &member : set) {
        report(member);
        playmark_word(", ");
    }
    playmark_word("}");
}

template <class Range> void report_list(const Range &range) {
    playmark_word("[");
    for (const auto &item : range) {
        report(item);
        playmark_word(", ");
    }
    playmark_word("]");
}

template <class Range> auto show(const Range &range, rank<0>) -> decltype(void(range.begin())) { report_list(range); }

template <class Value> void report(const Value &value) { show(value, best()); }
template <class Item, unsigned long count> void report(const Item (&items)[count]) { report_list(items); }

/* In (call, ending()), this comma reports a value. After a void call the built-in one applies, and reports none. */
struct ending {};
struct reported {};
template <class Value> reported operator,(const Value &value, ending) {
    report(value);
    return reported();
}
inline void finish(reported) {}
inline void finish(ending) { playmark_word("null"); }

}
#endif
