// `keys` and `keys_in`: sorts a list of keys while compiling, and stores it as a domain.
#pragma once

#include <foregone/domain/keys.hpp>
#include <foregone/engine/sort.hpp>
#include <foregone/store/flash_cells.hpp>

namespace foregone {
namespace detail {

inline constexpr uint32_t most_keys = 20'000;

/// Copies the keys in, sorts them, and then compares neighbours. While they are sorted their sign is flipped.
template <const auto& Keys, uint32_t Count, class Number>
class key_task {
    static constexpr uint64_t flip = has_sign<Number>() ? uint64_t{1} << 63U : 0;

public:
    using after = void;
    using cell = uint64_t;
    static constexpr job_traits traits{.can_fail = true, .stores_values = true};

    static constexpr key_task job() { return {}; }
    static constexpr uint64_t cells() { return Count; }
    constexpr bool done() const { return compared_ == Count || repeated_.refused(); }
    constexpr work_done progress() const { return {sort_.placed(), Count}; }
    constexpr refusal problem() const { return repeated_; }
    constexpr stored_values stored() const {
        return {0, Count, highest_, lowest_, is_negative(static_cast<Number>(lowest_))};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (copied_ != Count) {
            for (const uint32_t end = copied_ + affordable(budget, 24, Count - copied_); copied_ != end;
                 ++copied_) {
                memory.set(copied_, static_cast<uint64_t>(Keys[copied_]) ^ flip);
            }
        } else if (!sort_.done()) {
            sort_.advance(memory, budget);
        } else {
            for (; budget != 0 && !done(); spend(budget, 32), ++compared_) {
                const uint64_t key = memory[compared_] ^ flip;
                if (compared_ != 0 && key == highest_) {
                    repeated_ = {error::repeated_key, static_cast<int64_t>(key)};
                }
                memory.set(compared_, highest_ = key);
                lowest_ = memory[0];
            }
        }
    }

private:
    key_sort sort_{0, Count, false};
    uint32_t copied_ = 0;
    uint32_t compared_ = 0;
    uint64_t lowest_ = 0;
    uint64_t highest_ = 0;
    refusal repeated_{};
};

template <const auto& Keys>
constexpr auto keys_of() {
    if constexpr (!requires { requires storable<unqualified<decltype(Keys[0])>>; }) {
        static_assert(never<decltype(Keys)>,
                      "foregone: keys_in needs a constexpr array of integers or enums");
        return stand_in{};
    } else {
        using key = unqualified<decltype(Keys[0])>;
        constexpr uint32_t count = length_of(Keys);
        constexpr error cause = count == 0          ? error::empty_range
                                : count > most_keys ? error::past_limit
                                                    : error::none;
        using task = key_task<Keys, count, widened<key>>;
        if constexpr (!require<refusal{cause, count, most_keys}>()) {
            return stand_in{};
        } else if constexpr (!succeeds<task>) {
            return stand_in{};
        } else {
            constexpr auto lowest = static_cast<widened<key>>(array_of<task>.lowest);
            constexpr auto highest = static_cast<widened<key>>(array_of<task>.highest);
            return key_domain<flash_cells<task>,
                              index_type_for<static_cast<key>(lowest), static_cast<key>(highest)>, count>{};
        }
    }
}

template <class Key, auto... Keys>
inline constexpr Key key_list[] = {static_cast<Key>(Keys)...};

/// Clang cannot fold over many keys, so they are looked at in arrays.
template <size_t Count>
constexpr bool all_of(const bool (&each)[Count]) {
    uint32_t passed = 0;
    for (; passed != Count && each[passed]; ++passed) {
    }
    return passed == Count;
}

template <auto First, auto... Rest>
constexpr auto listed_keys() {
    using first = decltype(First);
    if constexpr (named_value<first> && all_of({true, same_as<first, decltype(Rest)>...})) {
        return keys_of<key_list<first, First, Rest...>>();
    } else if constexpr (!all_of({integer<first>, integer<decltype(Rest)>...})) {
        static_assert(never<first>, "foregone: keys are all integers, or all values of one enum");
        return stand_in{};
    } else if constexpr (all_of({fits_in<int64_t>(First), fits_in<int64_t>(Rest)...})) {
        return keys_of<key_list<int64_t, First, Rest...>>();
    } else if constexpr (all_of({fits_in<uint64_t>(First), fits_in<uint64_t>(Rest)...})) {
        return keys_of<key_list<uint64_t, First, Rest...>>();
    } else {
        static_assert(never<first>, "foregone: no 64-bit type holds all of these keys");
        return stand_in{};
    }
}

} // namespace detail

/// A domain of just these integers or values of one enum, in any order.
template <auto First, auto... Rest>
inline constexpr auto keys = detail::listed_keys<First, Rest...>();

/// The same, from a static constexpr array.
template <const auto& Array>
inline constexpr auto keys_in = detail::keys_of<Array>();

} // namespace foregone
