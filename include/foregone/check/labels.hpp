// Shows floats and structs in the compiler's message. Clang 14 takes no float as a template argument.
#pragma once

#include <foregone/check/verified.hpp>
#include <foregone/store/fields.hpp>

namespace foregone::detail {

/// The labels again, for values that are spelt as types.
namespace spelling {

template <class... Number>
struct got {};

template <class... Number>
struct expected {};

template <class... Number>
struct before_it {};

} // namespace spelling

/// Digits times ten to the Exponent.
template <int64_t Digits, int Exponent>
struct scientific {};

template <auto Number>
struct exactly {};

struct not_a_number {};
struct infinity {};
struct minus_infinity {};
struct not_shown {};

struct shown_number {
    enum : uint8_t { other, whole, above_int64, decimal, nan, infinite } kind = other;
    int64_t digits = 0;
    int exponent = 0;
};

template <class Leaf>
constexpr shown_number show(const Leaf& leaf) {
    if constexpr (storable<Leaf>) {
        return {fits_in<int64_t>(leaf) ? shown_number::whole : shown_number::above_int64,
                static_cast<int64_t>(leaf)};
    } else if constexpr (floating<Leaf>) {
        const bool is_nan = !(leaf <= leaf + 0);
        if (is_nan || (leaf != 0 && leaf / 2 == leaf && (leaf > 1 || leaf < -1))) {
            return {is_nan ? shown_number::nan : shown_number::infinite, leaf < 0 ? -1 : 1};
        }
        // The fewest digits that give the same number back.
        const long double size = leaf < 0 ? -leaf : leaf;
        long double unit = 1;
        int exponent = 0;
        for (; size / unit >= 10; unit *= 10, ++exponent) {
        }
        for (; size != 0 && size < unit; unit /= 10, --exponent) {
        }
        const auto rounded = [&] { return (static_cast<int64_t>(2 * (size / unit)) + 1) / 2; };
        int64_t digits = rounded();
        for (; digits < 10'000'000'000'000'000 &&
               static_cast<Leaf>(static_cast<long double>(digits) * unit) != static_cast<Leaf>(size);
             --exponent) {
            unit /= 10;
            digits = rounded();
        }
        return {shown_number::decimal, leaf < 0 ? -digits : digits, exponent};
    } else {
        return {};
    }
}

template <shown_number Number>
constexpr auto spelt() {
    if constexpr (Number.kind == shown_number::whole) {
        return exactly<Number.digits>{};
    } else if constexpr (Number.kind == shown_number::above_int64) {
        return exactly<static_cast<uint64_t>(Number.digits)>{};
    } else if constexpr (Number.kind == shown_number::decimal) {
        return scientific<Number.digits, Number.exponent>{};
    } else if constexpr (Number.kind == shown_number::infinite) {
        return conditional<(Number.digits < 0), minus_infinity, infinity>{};
    } else {
        return conditional<Number.kind == shown_number::nan, not_a_number, not_shown>{};
    }
}

/// A struct shows its first numbers.
struct shown_value {
    shown_number leaves[most_fields];
    unsigned count = 0;

    constexpr explicit shown_value(const auto& value) : leaves{} {
        for_each_leaf(value, [&](const auto& leaf) {
            if (count != most_fields) {
                leaves[count++] = show(leaf);
            }
        });
    }
};

template <template <auto...> class Label, class Source, class Type>
    requires(!storable<Type>)
struct value_label<Label, Source, Type> {
    static constexpr shown_value shown{Source::value};

    template <class... Number>
    using label = conditional<same_as<Label<>, got<>>, spelling::got<Number...>,
                              conditional<same_as<Label<>, expected<>>, spelling::expected<Number...>,
                                          spelling::before_it<Number...>>>;

    template <unsigned... Which>
    static label<decltype(spelt<shown.leaves[Which]>())...> spell(numbers<Which...>);

    using type = decltype(spell(typename counting<shown.count>::type{}));
};

} // namespace foregone::detail
