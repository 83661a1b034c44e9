// Compile errors. Each is one sentence, after which a stand-in takes the place of what was refused.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone::detail {

/// Does no work, answers every question with itself and passes every test, so no second error follows.
struct stand_in {
    using value_type = stand_in;
    using move_type = stand_in;

    static const stand_in at, first, last, bytes, size, data, begin, end, value, has_value, value_or, error,
        horizon, period, preperiod, start, cost, guess, higher, lower, probe, passed, failed, level, done,
        outcome, remoteness, margin, best_move, winning_move, for_each_option, grundy, outcome_column,
        remoteness_column, move_column, margin_column, position_column, positions, moves, outcome_bytes,
        table_bytes, workspace_bytes, any, misere, budget, best_option, summary, wins, losses, draws, longest,
        solvable, unsolvable, distance, distance_column, move, label, points, again, mean_cost, total, weight,
        clamped, flash_bytes, arrangement_name, layout_name, max_error, reads, best_label, key_at, copy_to,
        empty, win_chance, chance_column;

    constexpr stand_in operator()(const auto&... /*given*/) const { return {}; }
    constexpr stand_in operator[](const auto& /*given*/) const { return {}; }
#define FOREGONE_DETAIL_ABSORB(sign)                                                                         \
    friend constexpr stand_in operator sign(const auto& /*left*/, const auto& /*right*/) { return {}; }
    // clang-format off
    FOREGONE_DETAIL_ABSORB(+) FOREGONE_DETAIL_ABSORB(-) FOREGONE_DETAIL_ABSORB(*) FOREGONE_DETAIL_ABSORB(/)
    FOREGONE_DETAIL_ABSORB(%) FOREGONE_DETAIL_ABSORB(&) FOREGONE_DETAIL_ABSORB(|) FOREGONE_DETAIL_ABSORB(^)
    FOREGONE_DETAIL_ABSORB(<<) FOREGONE_DETAIL_ABSORB(>>)
    constexpr stand_in operator-() const { return {}; }
    // clang-format on
    constexpr stand_in operator*() const { return {}; }
    constexpr stand_in operator++() const { return {}; }
    constexpr bool operator==(const auto& /*given*/) const { return true; }
    constexpr bool operator!=(const auto& /*given*/) const { return true; }
    constexpr bool operator<(const auto& /*given*/) const { return true; }
    constexpr bool operator<=(const auto& /*given*/) const { return true; }
    constexpr bool operator>(const auto& /*given*/) const { return true; }
    constexpr bool operator>=(const auto& /*given*/) const { return true; }
    constexpr bool operator!() const { return true; }

    template <class Value>
        requires(storable<Value> || floating<Value>)
    constexpr operator Value() const {
        return static_cast<Value>(1);
    }

    template <class Value>
    constexpr operator const Value*() const {
        return nullptr;
    }
};

// These only label numbers in the compiler's message.
template <int64_t Value>
struct offending_number;

template <int64_t Value>
struct limit_is;

template <bool Accepted, class... Labels>
inline constexpr bool accepted = Accepted;

/// The deduced return type makes the error come at once, and so first.
template <error Cause, class... Labels>
constexpr auto refuse(type_list<Labels...> /*labels*/ = {}) {
    // Compilers take much longer to compare enums than integers.
#define FOREGONE_DETAIL_ASSERT(name, text)                                                                   \
    static_assert(accepted < static_cast<int>(Cause) != static_cast<int>(error::name), Labels... >,          \
                  "foregone: " text);
    FOREGONE_DETAIL_ERRORS(FOREGONE_DETAIL_ASSERT)
    return stand_in{};
}

/// What the message shows. A family specialises this for its own causes; `Subject` is what was refused.
template <refusal Problem, class Subject>
inline constexpr conditional<Problem.limit != 0,
                             type_list<offending_number<Problem.number>, limit_is<Problem.limit>>,
                             type_list<offending_number<Problem.number>>>
    labels_of{};

/// True, or false after raising the refusal as a compile error.
template <refusal Problem, class Subject = void>
constexpr auto require() {
    if constexpr (Problem.refused()) {
        refuse<Problem.cause>(labels_of<Problem, Subject>);
    }
    return !Problem.refused();
}

template <class Given>
constexpr auto refuse_as_integer() {
    static_assert(same_as<Given, stand_in>, "foregone: this argument must be an integer");
    return true;
}

/// For a public parameter that no other overload takes: anything but an integer gets our message.
template <class Given>
concept integer_argument = integer<Given> || refuse_as_integer<Given>();

/// A worse match than any other parameter.
struct anything {
    constexpr anything(const auto&... /*given*/) {}
};

} // namespace foregone::detail

/// The overload of `verb` that is chosen when no other fits, and says what it takes. If its subject was
/// refused, that has been said already.
#define FOREGONE_DETAIL_REST detail::anything = {}, detail::anything = {}, detail::anything = {}, ...
#define FOREGONE_DETAIL_USAGE(verb, text)                                                                    \
    template <class Explicit = void>                                                                         \
    constexpr auto verb(detail::anything = {}, detail::anything = {}, FOREGONE_DETAIL_REST) {                \
        static_assert(detail::never<Explicit>, "foregone: " #verb " takes " text);                           \
        return detail::stand_in{};                                                                           \
    }                                                                                                        \
    template <class Explicit = void>                                                                         \
    constexpr detail::stand_in verb(detail::same_as<detail::stand_in> auto, detail::anything = {},           \
                                    FOREGONE_DETAIL_REST) {                                                  \
        return {};                                                                                           \
    }
