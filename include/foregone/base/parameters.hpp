// Which numbers a user's function can be given. A constant in braces converts only if it fits, and does not
// match `auto` at all, which takes anything.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// `Call::accepts<Index>` says whether the function can be called with `{Index}`.
template <class Call, unsigned... Bits>
constexpr uint64_t largest_parameter() {
    if constexpr (sizeof...(Bits) != 0) {
        return (... | (Call::template accepts<low_bits(Bits)> ? low_bits(Bits) : 0));
    } else if constexpr (Call::template accepts<UINT64_MAX> || !Call::template accepts<0>) {
        return UINT64_MAX;
    } else {
        return largest_parameter<Call, 1, 7, 8, 15, 16, 24, 31, 32, 53, 63>(); // bool, integers and floats
    }
}

/// The parameters of `Function` that follow those for the arguments `Before`.
template <class Function, class Before, class... Arguments>
struct parameters {
    static constexpr bool hold() { return true; }
};

template <class Function, class... Before, class Next, class... After>
struct parameters<Function, type_list<Before...>, Next, After...> {
    template <auto Number>
    static constexpr bool accepts = requires(const Function& function, Before&... before, After&... after) {
        function(before..., {Number}, after...);
    };

    /// Whether each argument reaches its parameter unchanged.
    static constexpr bool hold(const Next& next, const After&... after) {
        bool fits = true;
        if constexpr (storable<Next>) {
            constexpr uint64_t largest = largest_parameter<parameters>();
            const auto bits = static_cast<uint64_t>(next);
            fits = next < Next{} ? (accepts<-1> || !accepts<0>) && ~bits <= largest : bits <= largest;
        } else if constexpr (floating<Next>) {
            fits = !accepts<0> || requires(const Function& function, Before&... before) {
                function(before..., {next}, after...);
            };
        }
        return fits && parameters<Function, type_list<Before..., Next>, After...>::hold(after...);
    }
};

template <class Function>
inline constexpr uint64_t largest_argument = largest_parameter<parameters<Function, type_list<>, uint64_t>>();

template <class Function>
concept index_function = requires(const Function& function, uint64_t index) { function(index); };

FOREGONE_DETAIL_BEGIN_USER_CALLS
constexpr auto call_with_index(const auto& function, uint64_t index) {
    return function(index);
}

constexpr auto call_with(const auto& function, auto&... arguments) {
    return function(arguments...);
}
FOREGONE_DETAIL_END_USER_CALLS

template <class Function, class... Extra, class... Index>
auto call_type(type_list<Index...>)
    -> unqualified<decltype(declared<const Function>()(declared<Index>()..., declared<Extra>()...))>;

/// What the function gives for the coordinates `Indices`, a type_list, and then `Extra`.
template <class Function, class Indices, class... Extra>
using value_at = decltype(call_type<Function, Extra...>(Indices{}));

} // namespace foregone::detail
