// Compile errors. Each is one sentence, after which a stand-in takes the place of what was refused.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone::detail {

/// Does no work, answers every question with itself and passes every test, so no second error follows.
struct stand_in {
    using value_type = stand_in;
    using move_type = stand_in;

    // clang-format off
#define FOREGONE_DETAIL_MEMBERS(X) X(operator()) X(at) X(first) X(last) X(bytes) X(size) X(begin) X(end) X(value) \
    X(has_value) X(value_or) X(error) X(period) X(preperiod) X(start) X(cost) X(guess) X(probe) X(done) X(outcome) \
    X(remoteness) X(margin) X(best_move) X(winning_move) X(for_each_option) X(passed) X(failed) X(higher) \
    X(lower) X(level) X(horizon) X(grundy) X(outcome_column) X(remoteness_column) X(move_column)
#define FOREGONE_DETAIL_ABSORB(name) constexpr stand_in name(const auto&...) const { return {}; }
#define FOREGONE_DETAIL_OPERATOR(name, type) constexpr type operator name(const auto&) const { return {*this}; }
    FOREGONE_DETAIL_MEMBERS(FOREGONE_DETAIL_ABSORB)
    FOREGONE_DETAIL_OPERATOR([], stand_in) FOREGONE_DETAIL_OPERATOR(==, bool) FOREGONE_DETAIL_OPERATOR(!=, bool)
    FOREGONE_DETAIL_OPERATOR(<, bool) FOREGONE_DETAIL_OPERATOR(<=, bool) FOREGONE_DETAIL_OPERATOR(>, bool)
    FOREGONE_DETAIL_OPERATOR(>=, bool) FOREGONE_DETAIL_OPERATOR(+, stand_in)
    constexpr bool operator!() const { return true; }
    // clang-format on

    template <storable Value>
    constexpr operator Value() const {
        return static_cast<Value>(1);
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
#define FOREGONE_DETAIL_ASSERT(name, text)                                                                   \
    static_assert(accepted<(Cause != error::name), Labels...>, "foregone: " text);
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
