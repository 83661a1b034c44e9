// A domain of scattered keys. They are stored in rising order, and found by binary search.
#pragma once

#include <foregone/domain/domain.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone {
namespace detail {

inline constexpr uint32_t most_keys = 20'000;

/// A merge sort from the bottom up, between the two halves of its memory. Equal keys must meet in a merge.
template <const auto& Keys, uint32_t Count, class Number>
class listed_key_sort {
public:
    using cell = Number;
    static constexpr job_traits traits{.can_fail = true, .stores_values = true, .never_groups = true};

    static constexpr uint64_t cells() { return 2 * Count; }
    constexpr bool done() const { return run_ >= Count || repeated_.refused(); }
    constexpr work_done progress() const { return {run_, Count}; }
    constexpr refusal problem() const { return repeated_; }

    constexpr stored_values stored() const {
        return {from_, Count, static_cast<uint64_t>(highest_), static_cast<uint64_t>(lowest_),
                is_negative(lowest_)};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (; budget != 0 && !done(); spend(budget, 24)) {
            const Number key = run_ == 0 ? static_cast<Number>(Keys[next_]) : take_lesser(memory);
            memory.set(Count - from_ + next_, key);
            (next_ == 0 ? lowest_ : highest_) = key;
            if (++next_ == Count) {
                highest_ = key;
                from_ = Count - from_;
                run_ = larger<uint32_t>(1, 2 * run_);
                next_ = 0;
            }
        }
    }

private:
    constexpr Number take_lesser(const auto& memory) {
        if (next_ % (2 * run_) == 0) {
            left_ = next_;
            right_ = middle_ = smaller(next_ + run_, Count);
            end_ = smaller(middle_ + run_, Count);
        }
        if (left_ == middle_ || right_ == end_) {
            return memory[from_ + (left_ == middle_ ? right_ : left_)++];
        }
        const Number left = memory[from_ + left_];
        const Number right = memory[from_ + right_];
        if (left == right) {
            repeated_ = {error::repeated_key, static_cast<int64_t>(left)};
        }
        return left < right ? (++left_, left) : (++right_, right);
    }

    uint32_t run_ = 0; ///< the length of the sorted runs; 0 while the keys are copied in
    uint32_t from_ = 0;
    uint32_t next_ = 0;
    uint32_t left_ = 0;
    uint32_t middle_ = 0;
    uint32_t right_ = 0;
    uint32_t end_ = 0;
    Number lowest_ = 0;
    Number highest_ = 0;
    refusal repeated_{};
};

template <const auto& Keys, uint32_t Count, class Number>
struct key_task {
    using after = void;
    static constexpr listed_key_sort<Keys, Count, Number> job() { return {}; }
};

template <class Task, class Index, uint32_t Count>
struct key_domain {
    using indices = type_list<Index>;
    using index_type = reported_index<Index>;
    using sorted = flash_data<Task, packed>;
    using parts = type_list<sorted>;
    using run_steps = steps<0>;
    using slot_number = slot_type<Count>;
    static constexpr uint32_t cost = 64 * (bit_width(Count) + 1);

    static constexpr uint32_t count() { return Count; }
    static constexpr uint32_t run_length(uint32_t /*from*/) { return 1; }

    FOREGONE_DETAIL_INLINE static constexpr Index key(slot_number at) {
        return static_cast<Index>(sorted::read(at));
    }

    /// For any other index it is a neighbour's, so no read leaves the table.
    static constexpr slot_number slot(auto index) {
        return first_at_least<slot_number>(0, Count - 1, static_cast<Index>(index),
                                           [](slot_number at) { return key(at); });
    }

    static constexpr uint32_t find(auto index) {
        using number = number_for<Index>;
        const slot_number found =
            first_at_least<slot_number>(0, Count - 1, static_cast<number>(index),
                                        [](slot_number at) { return static_cast<number>(key(at)); });
        return fits_in<number>(index) && static_cast<number>(key(found)) == static_cast<number>(index)
                   ? found
                   : not_in_domain;
    }

    static constexpr error why_missing(auto index) {
        return find(index) == not_in_domain ? error::not_a_key : error::none;
    }

    static constexpr bool walk(uint32_t from, auto&& visit, auto... outer) {
        for (; from != Count; ++from) {
            if (!visit(outer..., key(static_cast<slot_number>(from)))) {
                return false;
            }
        }
        return true;
    }

    static constexpr bool extremes(auto&& test) { return test(key(0)) && test(key(Count - 1)); }
    static constexpr bool below(auto&& test, Index index) {
        return index == key(0) || test(key(slot(index) - 1));
    }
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
            return key_domain<task, index_type_for<static_cast<key>(lowest), static_cast<key>(highest)>,
                              count>{};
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
    if constexpr (enumeration<first> && all_of({true, same_as<first, decltype(Rest)>...})) {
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
