// Claims about a table other than "it equals this". Each is an oracle.
#pragma once

#include <foregone/check/oracles.hpp>

namespace foregone {
namespace detail {

template <class Type>
concept number = integer<Type> || floating<Type>;

/// A property that is the subject of no proof says why in `say_what_it_needs`.
template <class Predicate>
struct holding : held<Predicate> {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(never<Subject>,
                      "foregone: holds checks a table, with a function that takes each coordinate "
                      "of the index and then the value, and gives a bool");
    }
};

template <any_table Table, class Given>
    requires same_as<
        value_at<unqualified<Given>, typename domain_type_of<Table>::indices, typename Table::value_type>,
        bool>
struct proof<Table, holding<Given>> : entry_proof<Table, bool> {
    static constexpr proof_traits traits{.runs_user_code = true, .locates_calls = true};

    const unqualified<Given>* predicate;

    constexpr proof(const Table& checked, const holding<Given>& oracle, const index_span& span)
        : proof::entry_proof(checked, span), predicate(&*oracle) {}

    static constexpr uint32_t cost() { return proof::entry_cost; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->visit(step, [&]<class... Index>(Index... index) {
            const auto value = look_up(*this->table, index...);
            using given = parameters<unqualified<Given>, type_list<>, Index..., typename Table::value_type>;
            const error cause = !given::hold(index..., value)            ? error::narrow_parameter
                                : call_with(*predicate, index..., value) ? error::none
                                                                         : error::does_not_hold;
            return cause == error::none || found.fail(cause, as_one_index(index...), value, true);
        });
    }
};

template <uint64_t Numerator, uint64_t Denominator, class Function>
struct closeness : held<Function> {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(never<Subject>,
                      "foregone: close_to checks a table of numbers, against a function of its index "
                      "or another table that gives numbers");
    }
};

/// The type of a function, or of one that gives what a table does.
template <class Given, class Other = unqualified<Given>>
struct function_in {
    using type = Other;
};

template <class Given, any_table Other>
struct function_in<Given, Other> {
    struct type {
        template <class... Index>
            requires(sizeof...(Index) == rank_of<Other>)
        typename Other::value_type operator()(Index... index) const;
    };
};

template <any_table Table, uint64_t Numerator, uint64_t Denominator, class Given>
    requires(number<typename Table::value_type> &&
             number<value_for<typename function_in<Given>::type, Table>>)
struct proof<Table, closeness<Numerator, Denominator, Given>>
    : entry_proof<Table, value_for<typename function_in<Given>::type, Table>> {
    static constexpr proof_traits traits{.runs_user_code = true, .locates_calls = true};

    const unqualified<Given>* wanted;

    constexpr proof(const Table& checked, const held<Given>& oracle, const index_span& span)
        : proof::entry_proof(checked, span), wanted(&*oracle) {
        this->template require_wide_parameters<typename function_in<Given>::type>();
    }

    static constexpr uint32_t cost() { return proof::entry_cost + 64; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->visit(step, [&](auto... index) {
            const auto compare = [&](auto expected) {
                const auto got = look_up(*this->table, index...);
                return is_within<Numerator, Denominator>(got, expected) ||
                       found.fail(error::too_far, as_one_index(index...), got, expected);
            };
            if constexpr (any_table<unqualified<Given>>) {
                const auto read = wanted->at(index...);
                return read.has_value() ? compare(read.value())
                                        : found.fail(read.error(), as_one_index(index...));
            } else {
                return compare(call_with(*wanted, index...));
            }
        });
    }
};

template <bool Rises, bool Strictly>
struct in_order {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(never<Subject>, "foregone: an order is a property of a table of numbers or enums");
    }
};

template <any_table Table, bool Rises, bool Strictly>
    requires(!record<typename Table::value_type>)
struct proof<Table, in_order<Rises, Strictly>> : entry_proof<Table, typename Table::value_type> {
    static constexpr proof_traits traits{};

    constexpr proof(const Table& checked, auto /*oracle*/, const index_span& span)
        : proof::entry_proof(checked, span) {}

    static constexpr uint32_t cost() { return (1 + rank_of<Table>)*proof::entry_cost; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->visit(step, [&](auto... index) {
            const auto value = look_up(*this->table, index...);
            const auto fails_after = [&](auto earlier) {
                return found.fail(error::out_of_order, as_one_index(index...), value, earlier);
            };
            const auto follows = [&](auto... before) {
                if (!this->whole && this->domain.find(before...) - this->first >= this->steps()) {
                    return true;
                }
                const auto earlier = look_up(*this->table, before...);
                return (Rises ? earlier < value : earlier > value) || (!Strictly && earlier == value) ||
                       fails_after(earlier);
            };
            return this->domain.below(follows, index...) && (same_value(value, value) || fails_after(value));
        });
    }
};

struct permuting {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(never<Subject>, "foregone: permutation is a property of a table of integers or enums");
    }
};

/// As many values as indices, each an index and none twice. The memory has a bit for each.
template <any_table Table>
    requires storable<typename Table::value_type>
struct proof<Table, permuting> : entry_proof<Table, bool> {
    static constexpr proof_traits traits{.uses_memory = true};

    constexpr proof(const Table& checked, auto /*oracle*/, const index_span& span)
        : proof::entry_proof(checked, span) {}

    static constexpr uint32_t cost() { return proof::entry_cost + 64; }
    constexpr uint64_t cells() const { return this->steps() / 64 + 1; }

    /// The step that visits this index. With several coordinates, n stands for the entry that is that far
    /// along.
    constexpr uint64_t step_to(storable auto n) const {
        if constexpr (rank_of<Table> > 1) {
            return fits_in<uint64_t>(n) ? static_cast<uint64_t>(n) : UINT64_MAX;
        } else {
            return this->domain.find(n) - this->first;
        }
    }

    constexpr bool holds(auto& memory, uint64_t step, auto& found) const {
        return this->visit(step, [&](auto... index) {
            const auto value = look_up(*this->table, index...);
            const uint64_t place = step_to(value);
            const auto word = static_cast<uint32_t>(place / 64);
            if (place >= this->steps() || (memory[word] >> place % 64 & 1U) != 0) {
                return found.fail(error::not_a_permutation, as_one_index(index...), value);
            }
            memory.set(word, memory[word] | uint64_t{1} << place % 64);
            return true;
        });
    }
};

template <class Other>
struct inverting : held<Other> {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(same_as<unqualified<Other>, stand_in>,
                      "foregone: inverse_of needs two tables of integers or enums, each with one index");
    }
};

template <class Table>
concept maps_numbers = any_table<Table> && storable<typename Table::value_type> && rank_of<Table> == 1;

template <maps_numbers Table, class Given>
    requires maps_numbers<unqualified<Given>>
struct proof<Table, inverting<Given>> : entry_proof<Table, typename unqualified<Given>::value_type> {
    using other_type = unqualified<Given>;
    static constexpr proof_traits traits{};

    const other_type* other;

    constexpr proof(const Table& checked, const held<Given>& oracle, const index_span& span)
        : proof::entry_proof(checked, span), other(&*oracle) {}

    static constexpr uint32_t cost() { return proof::entry_cost + 2 * lookup_cost<other_type> + 64; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->visit(step, [&](auto index) {
            const auto value = look_up(*this->table, index);
            const auto back =
                value_at_number(*other, static_cast<widened<typename Table::value_type>>(value));
            return back.has_value() ? same_value(back.value(), index) ||
                                          found.fail(error::not_inverse, index, value, back.value())
                                    : found.fail(back.error(), index, value);
        });
    }
};

} // namespace detail

/// The property that `predicate(index..., value)` is true for every entry.
template <class Predicate>
constexpr detail::holding<Predicate> holds(Predicate&& predicate) {
    return {{predicate}};
}

/// The property that no entry is more than Numerator / Denominator from `function(index...)`, or from the
/// entry of another table.
template <uint64_t Numerator, uint64_t Denominator = 1, class Function>
constexpr auto close_to(Function&& function) {
    static_assert(Denominator != 0, "foregone: the denominator of a tolerance must not be 0");
    return detail::closeness<Numerator, detail::larger<uint64_t>(Denominator, 1), Function>{{function}};
}

/// In a grid, an order holds along every coordinate.
inline constexpr detail::in_order<true, true> increasing{};
inline constexpr detail::in_order<true, false> non_decreasing{};
inline constexpr detail::in_order<false, true> decreasing{};
inline constexpr detail::in_order<false, false> non_increasing{};

/// The values are the indices, each once. In a grid they are 0 to size() - 1.
inline constexpr detail::permuting permutation{};

/// The property that `other[table[n]] == n` for every n of the table.
template <class Other>
constexpr detail::inverting<Other> inverse_of(Other&& other) {
    return {{other}};
}

} // namespace foregone
