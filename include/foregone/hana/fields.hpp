// Structs whose fields Hana lists, as positions or as values.
#pragma once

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

/// Whether the struct has a member that Hana was not told of: an aggregate takes one more initialiser than
/// the listed fields do, and any other struct is larger than padding explains.
template <class Struct, class... Listed>
constexpr bool has_unlisted_member() {
    constexpr std::size_t members = (0 + ... + elements_in<Listed>);
    constexpr std::size_t padding =
        std::has_unique_object_representations_v<Struct> ? 0 : alignof(Struct) - 1;
    return (0 + ... + (sizeof(Listed) + padding)) + (sizeof...(Listed) == 0 ? 1 : 0) < sizeof(Struct) ||
           []<std::size_t... Place>(std::index_sequence<Place...>) {
               return std::is_aggregate_v<Struct> && requires { Struct{any_member<Place>{}...}; };
           }(std::make_index_sequence<members + 1>{});
}

} // namespace foregone::detail
