// Numbers the values of a struct: each field is a digit, the first the lowest. Hana lists the fields once for
// each type, and what runs for each move is plain code.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/game/members.hpp>
#include <foregone/hana/bounded.hpp>
#include <foregone/hana/fields.hpp>

#include <array>
#include <cstddef>
#include <tuple>
#include <type_traits>

namespace foregone {
namespace detail {

// These only label a field in the compiler's message.
template <class... Label>
struct in_field {};

/// Past every limit, yet safe to multiply once more.
inline constexpr int64_t too_many_values = int64_t{1} << 62U;

constexpr int64_t capped_product(int64_t a, int64_t b) {
    return a > too_many_values / b ? too_many_values : a * b;
}

/// A digit has `count` values. `encode` gives one, or a negative number if the field is out of bounds.
template <class Field, class Label>
struct digit {
    static constexpr auto refuse_field() {
        static_assert(
            never<Label>,
            "foregone: a field must be bounded<Low, High>, bool, or an array or Hana struct of those");
        return constant<0>{};
    }

    static constexpr int64_t count = sizeof(refuse_field());
    static constexpr int64_t encode(const Field& /*field*/) { return 0; }
    static constexpr void decode(Field& /*field*/, int64_t /*number*/) {}
};

template <class Label>
struct digit<bool, Label> {
    static constexpr int64_t count = 2;
    static constexpr int64_t encode(bool field) { return field ? 1 : 0; }
    static constexpr void decode(bool& field, int64_t number) { field = number != 0; }
};

template <auto Low, auto High, class Label>
struct digit<bounded<Low, High>, Label> {
    static constexpr auto low = static_cast<int64_t>(Low);
    static constexpr int64_t count = static_cast<int64_t>(High) - low + 1;

    static constexpr int64_t encode(const bounded<Low, High>& field) {
        return static_cast<int64_t>(field.value) < low + count ? static_cast<int64_t>(field.value) - low : -1;
    }

    static constexpr void decode(bounded<Low, High>& field, int64_t number) {
        field.value = static_cast<decltype(field.value)>(low + number);
    }
};

template <class Element, std::size_t Size, class Label>
struct digit<Element[Size], Label> {
    using each = digit<Element, Label>;

    static constexpr int64_t count = [] {
        int64_t product = 1;
        for (std::size_t i = 0; i != Size; ++i) {
            product = capped_product(product, each::count);
        }
        return product;
    }();

    static constexpr int64_t encode(const auto& field) {
        int64_t number = 0;
        int64_t weight = 1;
        for (const Element& element : field) {
            const int64_t value = each::encode(element);
            if (value < 0) {
                return -1;
            }
            number += value * weight;
            weight *= each::count;
        }
        return number;
    }

    static constexpr void decode(auto& field, int64_t number) {
        for (Element& element : field) {
            each::decode(element, number % each::count);
            number /= each::count;
        }
    }
};

template <class Element, std::size_t Size, class Label>
struct digit<std::array<Element, Size>, Label> : digit<Element[Size], Label> {};

/// `Accessor` is Hana's, and shows the member in the compiler's message.
template <class Field, class Name, class Accessor>
struct field_of : digit<Field, in_field<Accessor>> {
    using accessor = Accessor;
    static constexpr const char* name() { return Name::c_str(); }
};

template <class Struct, class... Fields>
struct field_list {
    template <int64_t Index, class Also>
    static constexpr type_list<
        in_field<typename std::tuple_element_t<std::size_t{Index}, std::tuple<Fields...>>::accessor>, Also>
        labels{};

    static constexpr int64_t count = [] {
        int64_t product = 1;
        ((product = capped_product(product, Fields::count)), ...);
        return product;
    }();

    static constexpr const char* field_name(int64_t index) {
        return std::array<const char*, sizeof...(Fields)>{Fields::name()...}[static_cast<std::size_t>(index)];
    }

    /// Gives -1 - i if field i is out of bounds.
    static constexpr int64_t encode(const Struct& whole) {
        int64_t number = 0;
        int64_t weight = 1;
        int64_t failure = -1;
        int64_t value = 0;
        const bool inside = (((value = Fields::encode(typename Fields::accessor{}(whole))) >= 0 &&
                              (number += value * weight, weight *= Fields::count, --failure, true)) &&
                             ...);
        return inside ? number : failure;
    }

    static constexpr void decode(Struct& whole, int64_t number) {
        ((Fields::decode(typename Fields::accessor{}(whole), number % Fields::count),
          number /= Fields::count),
         ...);
    }
};

template <class Struct>
struct list_fields {
    template <class Accessor>
    using field = std::remove_cvref_t<std::invoke_result_t<Accessor, Struct&>>;

    template <class... Name, class... Accessor>
    auto operator()(boost::hana::pair<Name, Accessor>... /*fields*/) const {
        static_assert(!has_unlisted_member<Struct, field<Accessor>...>(),
                      "foregone: this position has a member that Hana was not told of; list every field");
        return field_list<Struct, field_of<field<Accessor>, Name, Accessor>...>{};
    }
};

template <hana_struct Struct>
using fields_of = decltype(boost::hana::unpack(boost::hana::accessors<Struct>(), list_fields<Struct>{}));

template <hana_struct Struct, class Label>
struct digit<Struct, Label> : fields_of<Struct> {};

template <hana_struct Position>
struct struct_numbering<Position> : fields_of<Position> {
    using position = Position;

    template <class Type>
    static constexpr bool is_position = same_as<Type, Position>;

    static constexpr Position decode(uint32_t number) {
        Position whole{};
        fields_of<Position>::decode(whole, number);
        return whole;
    }
};

/// The numbering that users may ask for.
template <hana_struct Position>
struct short_numbering : struct_numbering<Position> {
    static_assert(fields_of<Position>::count <= int64_t{1} << 31U,
                  "foregone: this struct has more than 2^31 values");
};

} // namespace detail

/// The number by which columns, reports and exported C know this position.
template <detail::hana_struct Position>
constexpr result<uint32_t> position_number(const Position& position) {
    const int64_t number = detail::short_numbering<Position>::encode(position);
    return number >= 0 ? result<uint32_t>(static_cast<uint32_t>(number)) : error::field_out_of_range;
}

/// The position that has this number.
template <detail::hana_struct Position, detail::integer_argument Number>
constexpr result<Position> position_from(Number number) {
    using numbering = detail::short_numbering<Position>;
    const error cause = detail::range_error(number, 0, numbering::count - 1);
    return {numbering::decode(cause == error::none ? static_cast<uint32_t>(number) : 0), cause};
}

/// The name of the first field that is out of bounds, or "".
template <detail::hana_struct Position>
constexpr const char* offending_field(const Position& position) {
    const int64_t number = detail::short_numbering<Position>::encode(position);
    return number >= 0 ? "" : detail::short_numbering<Position>::field_name(-1 - number);
}

} // namespace foregone
