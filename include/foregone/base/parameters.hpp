// How large an index a user's function can be given. A constant in braces converts only if it fits, and
// does not match `auto` at all, which takes anything.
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

template <class Function>
struct call_of {
    template <uint64_t Index>
    static constexpr bool accepts = requires(const Function& function) { function({Index}); };
};

template <class Function>
inline constexpr uint64_t largest_argument = largest_parameter<call_of<Function>>();

template <class Function>
concept index_function = requires(const Function& function, uint64_t index) { function(index); };

FOREGONE_DETAIL_BEGIN_USER_CALLS
constexpr auto call_with_index(const auto& function, uint64_t index) {
    return function(index);
}
FOREGONE_DETAIL_END_USER_CALLS

template <class Function>
using value_made_by = decltype(call_with_index(declared<Function>(), 0));

} // namespace foregone::detail
