// The few type traits and integer helpers that the library needs: bare toolchains have no <type_traits>.
#pragma once

#include <stddef.h>
#include <stdint.h>

// avr-libc 2.0 hides these standard macros from C++, and it may have been included already.
#ifndef UINT32_MAX
#define INT8_MAX __INT8_MAX__
#define INT16_MAX __INT16_MAX__
#define INT32_MAX __INT32_MAX__
#define INT64_MAX __INT64_MAX__
#define UINT8_MAX __UINT8_MAX__
#define UINT16_MAX __UINT16_MAX__
#define UINT32_MAX __UINT32_MAX__
#define UINT64_MAX __UINT64_MAX__
#define SIZE_MAX __SIZE_MAX__
#define INT32_MIN (-INT32_MAX - 1)
#define INT64_MIN (-INT64_MAX - 1)
#endif

namespace foregone::detail {

template <class A, class B>
concept same_as = __is_same(A, B);

template <class T>
concept integer = !__is_class(T) && !__is_enum(T) && !same_as<T, bool> && requires(T value) { value << 1; };

template <class T>
concept signed_integer = integer<T> && (static_cast<T>(-1) < T{0});

/// What a table can hold.
template <class T>
concept storable = (integer<T> || same_as<T, bool> || __is_enum(T)) && sizeof(T) <= sizeof(uint64_t);

/// Carries everything in its type, so another constant evaluation can make its own copy.
template <class T>
concept stateless = __is_empty(T) && requires { T{}; };

/// False, but only once a template is instantiated.
template <class... Types>
inline constexpr bool never = false;

template <bool Condition, class Then, class Else>
struct choose {
    using type = Then;
};

template <class Then, class Else>
struct choose<false, Then, Else> {
    using type = Else;
};

template <bool Condition, class Then, class Else>
using conditional = typename choose<Condition, Then, Else>::type;

/// A T, for unevaluated expressions only.
template <class T>
T& some();

template <class T>
T copy_of(const T&);

/// T without reference and const.
template <class T>
using plain = decltype(detail::copy_of(some<T>()));

template <unsigned Bits>
using unsigned_with =
    conditional<Bits <= 8, uint8_t,
                conditional<Bits <= 16, uint16_t, conditional<Bits <= 32, uint32_t, uint64_t>>>;

template <storable T>
constexpr bool has_sign() {
    if constexpr (__is_enum(T)) {
        return signed_integer<__underlying_type(T)>;
    } else {
        return signed_integer<T>;
    }
}

// Board headers define min and max as macros.
template <class T>
constexpr T smaller(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T larger(T a, T b) {
    return a < b ? b : a;
}

/// The first of low..high-1 whose key is at least `wanted`, or `high`. Keys must not decrease.
template <class Index, class Key, class KeyAt>
constexpr Index first_at_least(Index low, Index high, Key wanted, const KeyAt& key_at) {
    while (low != high) {
        const Index middle = low + (high - low) / 2;
        if (key_at(middle) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// Bits needed to write `value`; 0 for 0.
constexpr unsigned bit_width(uint64_t value) {
    return value == 0 ? 0U : 64U - static_cast<unsigned>(__builtin_clzll(value));
}

constexpr uint64_t low_bits(unsigned count) {
    return count >= 64 ? UINT64_MAX : (uint64_t{1} << count) - 1;
}

template <integer Integer>
constexpr bool is_negative(Integer value) {
    if constexpr (signed_integer<Integer>) {
        return value < 0;
    } else {
        return false;
    }
}

/// Whether `value` is above `limit`, compared before any narrowing.
template <integer Integer>
constexpr bool exceeds(Integer value, uint64_t limit) {
    if constexpr (sizeof(Integer) > sizeof(uint64_t)) {
        return value > static_cast<Integer>(limit);
    } else {
        return !is_negative(value) && static_cast<uint64_t>(value) > limit;
    }
}

/// `value` for a message, saturated to the range of int64_t.
template <integer Integer>
constexpr int64_t shown(Integer value) {
    return exceeds(value, INT64_MAX) ? INT64_MAX : static_cast<int64_t>(value);
}

/// An array that can be copied whole and may be empty.
template <class T, uint32_t Count>
struct block {
    T items[Count];
};

template <class T>
struct block<T, 0> {};

} // namespace foregone::detail
