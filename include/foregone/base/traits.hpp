// The few type traits and integer helpers that the library needs: bare toolchains have no <type_traits>.
#pragma once

#include <foregone/base/compiler.hpp>

namespace foregone::detail {

template <class A, class B>
concept same_as = __is_same(A, B);

template <class T>
concept class_type = __is_class(T);

template <class T>
concept enumeration = __is_enum(T);

template <class T>
concept extensible = class_type<T> && !__is_final(T);

template <class T>
concept trivially_copyable = __is_trivially_copyable(T);

template <class T>
concept integer = !class_type<T> && !enumeration<T> && !same_as<T, bool> && requires(T value) { value << 1; };

template <class T>
concept signed_integer = integer<T> && (static_cast<T>(-1) < T{0});

template <class T>
concept floating = same_as<T, float> || same_as<T, double>;

template <class T>
concept aggregate = class_type<T> && __is_aggregate(T);

template <class T>
inline constexpr bool is_array = false;

template <class T, size_t Count>
inline constexpr bool is_array<T[Count]> = true;

/// A struct that is no more than its bytes.
template <class T>
concept record =
    class_type<T> && __is_trivially_constructible(T, const T&) && requires(T copy) { copy = T{}; };

/// What a layout can hold.
template <class T>
concept storable = (integer<T> || same_as<T, bool> || enumeration<T>) && sizeof(T) <= sizeof(uint64_t);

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
T& declared();

template <class T>
choose<true, T, T> type_of(const T&);

/// T without reference and const.
template <class T>
using unqualified = typename decltype(detail::type_of(declared<T>()))::type;

template <unsigned Bits>
using unsigned_with =
    conditional<Bits <= 8, uint8_t,
                conditional<Bits <= 16, uint16_t, conditional<Bits <= 32, uint32_t, uint64_t>>>;

template <unsigned Bits>
using signed_with = conditional<Bits <= 8, int8_t,
                                conditional<Bits <= 16, int16_t, conditional<Bits <= 32, int32_t, int64_t>>>;

template <storable T>
constexpr bool has_sign() {
    if constexpr (enumeration<T>) {
        return signed_integer<__underlying_type(T)>;
    } else {
        return signed_integer<T>;
    }
}

template <class Type>
constexpr Type&& moved(Type& object) {
    return static_cast<Type&&>(object);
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
template <class Index>
constexpr Index first_at_least(Index low, Index high, auto wanted, const auto& key_at) {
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

constexpr uint64_t low_bits(unsigned count) {
    return count >= 64 ? UINT64_MAX : (uint64_t{1} << count) - 1;
}

constexpr bool is_negative(integer auto value) {
    return signed_integer<decltype(value)> && value < decltype(value){};
}

/// Whether `value` is above `limit`, compared before any narrowing.
template <integer Integer>
constexpr bool exceeds(Integer value, uint64_t limit) {
    using wide = conditional<(sizeof(Integer) > sizeof(uint64_t)), Integer, uint64_t>;
    return value > 0 && static_cast<wide>(value) > static_cast<wide>(limit);
}

/// Of the numbers themselves, whatever their width and sign.
template <class A, class B>
FOREGONE_DETAIL_INLINE constexpr bool is_less(A a, B b) {
    using wider = conditional<(sizeof(A) > sizeof(B)), A, B>;
    using bits = conditional<(sizeof(wider) > 8), wider, unsigned_with<8 * sizeof(wider)>>;
    return (a < A{}) != (b < B{}) ? a < A{} : static_cast<bits>(a) < static_cast<bits>(b);
}

/// `value` for a message, saturated to the range of int64_t.
constexpr int64_t saturated(integer auto value) {
    return exceeds(value, INT64_MAX) ? INT64_MAX : static_cast<int64_t>(value);
}

/// Whether `To` holds `value` exactly.
template <storable To, class From>
constexpr bool fits_in(From value) {
    const auto narrowed = static_cast<To>(value);
    return static_cast<From>(narrowed) == value && (narrowed < To{}) == (value < From{});
}

/// The 64-bit integer that holds every value of T.
template <storable T>
using widened = conditional<has_sign<T>(), int64_t, uint64_t>;

template <class... Types>
struct type_list {};

template <class... Lists>
struct join;

template <class List>
struct join<List> {
    using type = List;
};

template <class... First, class... Second, class... Rest>
struct join<type_list<First...>, type_list<Second...>, Rest...>
    : join<type_list<First..., Second...>, Rest...> {};

/// It looks into none of the types, so a list of a table's parts does not solve the table.
template <class... Lists>
using joined = typename join<type_list<>, Lists...>::type;

template <auto Value>
struct constant {};

/// `counting<N>::type` is `numbers<0, ..., N - 1>`.
template <unsigned... Each>
struct numbers {};

template <unsigned Count, unsigned... Each>
struct counting : counting<Count - 1, Count - 1, Each...> {};

template <unsigned... Each>
struct counting<0, Each...> {
    using type = numbers<Each...>;
};

/// A callback that takes anything and does nothing.
struct ignore_all {
    constexpr void operator()(const auto&... /*given*/) const {}
};

/// Of a built-in array, or anything with size().
constexpr uint32_t length_of(const auto& array) {
    if constexpr (requires { array.size(); }) {
        return static_cast<uint32_t>(array.size());
    } else {
        return static_cast<uint32_t>(sizeof(array) / sizeof(array[0]));
    }
}

/// An array that can be copied whole.
template <class T, uint32_t Count>
struct block {
    T items[Count];
};

} // namespace foregone::detail
