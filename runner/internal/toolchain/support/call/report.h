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

#ifdef __cplusplus
}

namespace playmark {

/* Of several overloads that fit, the one with the highest rank is taken. */
template <int level> struct rank : rank<level - 1> {};
template <> struct rank<0> {};
typedef rank<4> best;

template <class Value> void report(const Value &);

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

template <class Range> auto show(const Range &range, rank<0>) -> decltype(void(range.begin())) {
    playmark_word("[");
    for (const auto &item : range) {
        report(item);
        playmark_word(", ");
    }
    playmark_word("]");
}

template <class Value> void report(const Value &value) { show(value, best()); }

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
