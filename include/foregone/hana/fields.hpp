// Structs whose fields Hana lists, as positions or as values.
#pragma once

#include <foregone/base/traits.hpp>

#include <boost/hana/accessors.hpp>
#include <boost/hana/adapt_struct.hpp>
#include <boost/hana/concept/struct.hpp>
#include <boost/hana/define_struct.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/unpack.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class Type>
concept hana_struct = std::is_class_v<Type> && boost::hana::Struct<Type>::value;

template <std::size_t Place>
struct any_member {
    template <class Member>
    operator Member() const;
};

template <class Member, std::size_t Each = sizeof(std::remove_all_extents_t<Member>)>
inline constexpr std::size_t elements_in = sizeof(Member) / Each;

template <class Struct, std::size_t... Place>
constexpr bool takes_initialisers(std::index_sequence<Place...> /*places*/) {
    return std::is_aggregate_v<Struct> && requires { Struct{any_member<Place>{}...}; };
}

/// A constant cannot read a byte of padding, nor any byte of a type that holds a pointer.
template <class Type, std::size_t Place, class Zeros = block<unsigned char, sizeof(Type)>,
          class Bytes = block<byte_probe, sizeof(Type)>>
concept has_member_at = std::is_trivially_copyable_v<Type> && requires {
    typename constant<
        FOREGONE_DETAIL_BIT_CAST(Bytes, FOREGONE_DETAIL_BIT_CAST(Type, Zeros{})).items[Place].low == 0>;
};

/// The bytes that are not padding, or 0 if that cannot be known.
template <class Type>
constexpr std::size_t member_bytes() {
    if constexpr (std::has_unique_object_representations_v<Type> || std::is_scalar_v<Type>) {
        return sizeof(Type);
    } else if constexpr (std::is_array_v<Type>) {
        return std::extent_v<Type> * member_bytes<std::remove_extent_t<Type>>();
    } else {
        // Each byte takes a cast of them all, so a large struct is not tried.
        return []<std::size_t... Place>(std::index_sequence<Place...>) {
            return (std::size_t{0} + ... + std::size_t{has_member_at<Type, Place>});
        }(std::make_index_sequence<(sizeof(Type) < 256 ? sizeof(Type) : 0)>{});
    }
}

/// Whether the struct has a member that Hana was not told of. An aggregate may show one by taking another
/// initialiser; otherwise its members have more bytes than the listed ones.
template <class Struct, class... Listed>
constexpr auto has_unlisted_member() {
    constexpr std::size_t members = (0 + ... + elements_in<Listed>);
    constexpr bool counted = takes_initialisers<Struct>(std::make_index_sequence<members>{});
    if constexpr (std::is_empty_v<Struct> || (0 + ... + sizeof(Listed)) == sizeof(Struct)) {
        return false;
    } else if constexpr (takes_initialisers<Struct>(std::make_index_sequence<members + 1>{})) {
        return true;
    } else if constexpr (counted && std::is_standard_layout_v<Struct> && members > 1) {
        return false;
    } else {
        constexpr std::size_t bytes = member_bytes<Struct>();
        static_assert(bytes != 0 || counted,
                      "foregone: the padding of this struct could hide a member that Hana was not told of; "
                      "with a constructor it must be a constexpr type of under 256 bytes, with no pointer");
        return bytes > (0 + ... + member_bytes<Listed>());
    }
}

} // namespace foregone::detail
