// `keys` and `keys_in`: stores a list of keys as a domain while compiling.
#pragma once

#include <foregone/domain/keys.hpp>
#include <foregone/engine/sort.hpp>
#include <foregone/table/text/words.hpp>

namespace foregone {
namespace detail {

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

template <class Sorting, bool Wide>
struct key_hashing {
    using after = Sorting;

    struct hashes {
        constexpr uint32_t operator()(uint32_t key, uint32_t seed, uint32_t& /*budget*/) const {
            return number_hash<Wide>(finished<Sorting>::state.memory[key], seed);
        }
    };

    static constexpr stored_hash_search<hashes> job() { return {{}, array_of<Sorting>.count}; }
};

/// Keys stay in rising order, so each place of their hash holds a rank, from 1.
template <class Task>
struct ranked_hash : flash_hash<Task> {
    using ranks = flash_cells<Task, 1>;
    static constexpr uint32_t bytes = flash_hash<Task>::bytes + ranks::bytes;

    static constexpr void weigh(flash_tally& flash) {
        flash_hash<Task>::pilots::weigh(flash), ranks::weigh(flash);
    }

    static constexpr unsigned rank(uint32_t hash) {
        return ranks::read(place_by_hash(flash_hash<Task>{}, hash)) - 1U;
    }
};

/// The figures are a Cortex-M0's bytes of code and instructions.
constexpr bool suits_a_hash(const stored_values& keys) {
    const uint64_t ranks = uint64_t{keys.count} * bit_width(keys.count - 1) / 8;
    return is_better({bytes_of(keys) + likely_pilot_bytes(keys.count) + ranks + 80, 50},
                     {bytes_of(keys) + 40, 14 * bit_width(keys.count - 1) + 10});
}

template <class Sorting, class Key>
constexpr auto sorted_keys() {
    constexpr stored_values sorted = array_of<Sorting>;
    constexpr auto lowest = static_cast<widened<Key>>(sorted.lowest);
    constexpr auto highest = static_cast<widened<Key>>(sorted.highest);
    using index = index_type_for<static_cast<Key>(lowest), static_cast<Key>(highest)>;
    using searched = key_domain<flash_cells<Sorting>, index, sorted.count>;
    if constexpr (sorted.highest - sorted.lowest == sorted.count - 1) {
        return key_domain<consecutive_keys<lowest>, index, sorted.count>{};
    } else if constexpr (suits_a_hash(sorted)) {
        using hash = ranked_hash<key_hashing<Sorting, (sizeof(index) > 4)>>;
        return conditional<hash::buckets != 0, key_domain<flash_cells<Sorting>, index, sorted.count, hash>,
                           searched>{};
    } else {
        return searched{};
    }
}

template <const auto& Keys, letter_case Case = letter_case::exact>
constexpr auto keys_of() {
    constexpr bool are_numbers = requires { requires storable<unqualified<decltype(Keys[0])>>; };
    using any_key = conditional<are_numbers, uint64_t, text>;
    if constexpr (!are_numbers && !requires { text(Keys[0]); }) {
        static_assert(never<decltype(Keys)>,
                      "foregone: keys_in needs a constexpr array of integers, enums or text");
        return stand_in{};
    } else if constexpr (are_numbers && Case == letter_case::any) {
        static_assert(never<decltype(Keys)>, "foregone: any_case is for keys that are text");
        return stand_in{};
    } else if constexpr (!require<key_count_problem(length_of(Keys))>()) {
        return stand_in{};
    } else if constexpr (!requires { typename constant<static_cast<any_key>(Keys[0]) == any_key{}>; }) {
        static_assert(never<decltype(Keys)>, "foregone: the array must be constexpr; const is not enough");
        return stand_in{};
    } else if constexpr (are_numbers) {
        using key = unqualified<decltype(Keys[0])>;
        using task = key_task<Keys, length_of(Keys), widened<key>>;
        if constexpr (succeeds<task>) {
            return sorted_keys<task, key>();
        } else {
            return stand_in{};
        }
    } else {
        return conditional<succeeds<word_survey<Keys, Case>>,
                           word_domain<flash_words<word_survey<Keys, Case>>, Case>, stand_in>{};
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

/// The same, from a static constexpr array, which may hold text too.
template <const auto& Array, detail::letter_case Case = detail::letter_case::exact>
inline constexpr auto keys_in = detail::keys_of<Array, Case>();

} // namespace foregone
