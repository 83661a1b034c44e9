// Text, outcomes, errors, results, reports and summaries on a stream. Each is a template, so that an operator
// which a program defines for itself is preferred.
#pragma once

#include <foregone/base/text.hpp>
#include <foregone/check/checker.hpp>
#include <foregone/games/own/solution/solved_game.hpp>

#include <ostream>
#include <string_view>

namespace foregone {
namespace detail {

/// A narrow integer is printed as a number, and so is an enum that has no operator.
template <class Value>
decltype(auto) as_printed(const Value& value) {
    if constexpr (integer<Value> || (enumeration<Value> && !requires(std::ostream out) { out << value; })) {
        return static_cast<widened<Value>>(value);
    } else {
        return (value);
    }
}

} // namespace detail

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, outcome result) {
    return out << message(result);
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, error cause) {
    return out << message(cause);
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const detail::same_as<text> auto& said) {
    return out << std::basic_string_view<char, Traits>(said.data(), said.size());
}

/// The value, or the error in words.
template <class Traits, class Value>
    requires detail::storable<Value> || requires(std::ostream out, const Value value) { out << value; }
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const result<Value>& found) {
    return found.has_value() ? out << detail::as_printed(found.value()) : out << found.error();
}

template <class Traits, detail::storable Got, detail::storable Expected, detail::integer Index>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const report<Got, Expected, Index>& found) {
    if (found.ok) {
        return out << "ok";
    }
    out << found.cause << " (at " << found.index;
    if (!detail::same_value(found.got, found.expected)) {
        out << ": got " << detail::as_printed(found.got) << ", expected "
            << detail::as_printed(found.expected);
    }
    return out << ')';
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const game_mistake& mistake) {
    out << mistake.cause;
    if (mistake.cause == error::none) {
        return out;
    }
    mistake.field[0] != '\0' ? out << " (field " << mistake.field : out << " (number " << mistake.number;
    if (mistake.position != -1) {
        out << ", from position " << static_cast<uint64_t>(mistake.position);
    }
    return out << ')';
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const game_summary& summary) {
    return out << summary.wins << " wins, " << summary.losses << " losses and " << summary.draws
               << " draws for the player to move; the longest takes " << summary.longest << " plies";
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const puzzle_summary& summary) {
    return out << summary.solvable << " solvable and " << summary.unsolvable
               << " unsolvable positions; the longest takes " << summary.longest << " moves";
}

} // namespace foregone
