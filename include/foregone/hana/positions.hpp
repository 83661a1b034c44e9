// Numbers the values of a struct: each field is a digit, the first the lowest. Hana lists the fields once for
// each type, and what runs for each move is plain code.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/games/own/rules/members.hpp>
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

/// The largest number of a digit or of several, unless that would take more than 64 bits.
struct digit_span {
    uint64_t last = 0;
    bool fits = true;

    /// With `higher` as the next digit.
    constexpr digit_span then(digit_span higher) const {
        const bool room =
            higher.last == 0 || (last != UINT64_MAX && higher.last <= (UINT64_MAX - last) / (last + 1));
        return {room ? last + (last + 1) * higher.last : UINT64_MAX, fits && higher.fits && room};
    }
};

/// `add` puts a field into a number at `weight`, which it moves on, and says whether the field is in bounds.
/// `take` removes it from the low end of a number.
template <class Field, class Label>
struct digit {
    static constexpr auto refuse_field() {
        static_assert(never<Label>,
                      "foregone: a field must be bounded<Low, High>, bool, an unsigned integer, "
                      "or an array or Hana struct of those");
        return constant<0>{};
    }

    static constexpr digit_span span{sizeof(refuse_field()) - 1};
    static constexpr bool add(const Field& /*field*/, uint64_t& /*number*/, uint64_t& /*weight*/) {
        return true;
    }
    static constexpr void take(Field& /*field*/, uint64_t& /*number*/) {}
};

/// A plain char is left out: its sign, and so its numbering, would depend on the target.
template <class Field, class Label>
    requires(std::is_unsigned_v<Field> && storable<Field> && !same_as<Field, char>)
struct digit<Field, Label> {
    static constexpr unsigned bits = same_as<Field, bool> ? 1 : 8 * sizeof(Field);
    static constexpr digit_span span{low_bits(bits)};

    static constexpr bool add(Field field, uint64_t& number, uint64_t& weight) {
        number += static_cast<uint64_t>(field) * weight;
        weight *= span.last + 1;
        return true;
    }

    static constexpr void take(Field& field, uint64_t& number) {
        field = static_cast<Field>(number & span.last);
        number = number >> (bits - 1) >> 1U;
    }
};

template <auto Low, auto High, class Label>
struct digit<bounded<Low, High>, Label> {
    static constexpr auto low = static_cast<int64_t>(Low);
    static constexpr auto count = static_cast<uint64_t>(static_cast<int64_t>(High) - low + 1);
    static constexpr digit_span span{count - 1};

    static constexpr bool add(const bounded<Low, High>& field, uint64_t& number, uint64_t& weight) {
        const auto value = static_cast<uint64_t>(static_cast<int64_t>(field.value) - low);
        number += value * weight;
        weight *= count;
        return value < count;
    }

    static constexpr void take(bounded<Low, High>& field, uint64_t& number) {
        field.value = static_cast<decltype(field.value)>(low + static_cast<int64_t>(number % count));
        number /= count;
    }
};

template <class Element, std::size_t Size, class Label>
struct digit<Element[Size], Label> {
    using each = digit<Element, Label>;

    static constexpr digit_span span = [] {
        digit_span all;
        for (std::size_t i = 0; i != Size; ++i) {
            all = all.then(each::span);
        }
        return all;
    }();

    static constexpr bool add(const auto& field, uint64_t& number, uint64_t& weight) {
        for (const Element& element : field) {
            if (!each::add(element, number, weight)) {
                return false;
            }
        }
        return true;
    }

    static constexpr void take(auto& field, uint64_t& number) {
        for (Element& element : field) {
            each::take(element, number);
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

    static constexpr digit_span span = [] {
        digit_span all;
        ((all = all.then(Fields::span)), ...);
        return all;
    }();

    static constexpr const char* field_name(int64_t index) {
        return std::array<const char*, sizeof...(Fields)>{Fields::name()...}[static_cast<std::size_t>(index)];
    }

    static constexpr position_code encode(const Struct& whole) {
        uint64_t number = 0;
        uint64_t weight = 1;
        uint64_t field = 0;
        const bool inside =
            ((Fields::add(typename Fields::accessor{}(whole), number, weight) && ++field != 0) && ...);
        return {inside ? number : field, inside};
    }

    static constexpr bool add(const Struct& whole, uint64_t& number, uint64_t& weight) {
        return (Fields::add(typename Fields::accessor{}(whole), number, weight) && ...);
    }

    static constexpr void take(Struct& whole, uint64_t& number) {
        (Fields::take(typename Fields::accessor{}(whole), number), ...);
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

    static constexpr uint64_t last = fields_of<Position>::span.last;

    static constexpr auto is_sound() {
        static_assert(
            fields_of<Position>::span.fits,
            "foregone: this struct has more than 2^64 values; narrow its fields with bounded<Low, High>");
        return fields_of<Position>::span.fits;
    }

    static constexpr Position decode(uint64_t number) {
        Position whole{};
        fields_of<Position>::take(whole, number);
        return whole;
    }
};

/// The type of a struct's number, with our message if there is none.
template <hana_struct Position, class Numbering = struct_numbering<Position>>
using struct_number =
    conditional<Numbering::is_sound() && (Numbering::last > UINT32_MAX), uint64_t, uint32_t>;

} // namespace detail

/// The number by which columns, reports and exported C know this position: a `uint32_t` if all fit one, and
/// otherwise a `uint64_t`.
template <detail::hana_struct Position>
constexpr result<detail::struct_number<Position>> position_number(const Position& position) {
    const detail::position_code code = detail::struct_numbering<Position>::encode(position);
    return {static_cast<detail::struct_number<Position>>(code.number),
            code.valid ? error::none : error::field_out_of_range};
}

/// The position that has this number.
template <detail::hana_struct Position, detail::integer_argument Number>
constexpr result<Position> position_from(Number number) {
    using numbering = detail::struct_numbering<Position>;
    const error cause = detail::range_error(number, 0, numbering::last);
    return {
        numbering::decode(cause == error::none ? static_cast<detail::struct_number<Position>>(number) : 0),
        cause};
}

/// The name of the first field that is out of bounds, or "".
template <detail::hana_struct Position>
constexpr const char* offending_field(const Position& position) {
    using numbering = detail::struct_numbering<Position>;
    const detail::position_code code = numbering::encode(position);
    return code.valid ? "" : numbering::field_name(static_cast<int64_t>(code.number));
}

} // namespace foregone
