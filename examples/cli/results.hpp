// Solving for a request, with the library's refusals as the command's, and exporting a table as C.
#pragma once

#include "command.hpp"
#include "progress.hpp"
#include "record.hpp"

#include <sstream>

namespace cli {

inline status status_of(fg::error cause) {
    using enum fg::error;
    constexpr std::array limits{past_limit,     out_of_memory,  overflow, move_too_large,
                                too_many_moves, no_period,      no_plan,  too_much_to_compile,
                                too_much_work,  too_many_ranges};
    return cause == write_failed                    ? status::system_error
           : std::ranges::count(limits, cause) != 0 ? status::limit
                                                    : status::bad_input;
}

inline void require(fg::error cause) {
    if (cause != fg::error::none) {
        throw failure(status_of(cause), fg::message(cause));
    }
}

/// The message names `subject` (such as "N"), the number and the limit.
inline void require(const fg::refusal& problem, const std::string& subject) {
    const std::string limit = std::to_string(problem.limit);
    if (problem.cause == fg::error::below_first) {
        refuse(subject + " must be at least " + limit + ", not " + std::to_string(problem.number));
    } else if (problem.cause == fg::error::past_limit) {
        throw failure(status::limit, subject + " is too large: the limit is " + limit);
    } else if (problem.refused()) {
        throw failure(status_of(problem.cause), subject + ": " + fg::message(problem.cause) +
                                                    (problem.limit != 0 ? " of " + limit : ""));
    }
}

template <class Value>
Value value_of(fg::result<Value> outcome) {
    require(outcome.error());
    return std::move(outcome).value();
}

/// `subject` names the size in messages.
template <class Layout = fg::packed, class Rules>
auto solve_table(const Rules& rules, std::uint64_t last, const std::string& subject) {
    require(fg::diagnose<Layout>(rules, last), subject);
    return value_of(fg::solve<Layout>(rules, last, fg::allocating, show_progress));
}

template <class Rules>
auto solve_one(const Rules& rules, std::uint64_t n, const std::string& subject) {
    require(fg::diagnose(rules, n), subject);
    return value_of(fg::answer(rules, n, fg::allocating, show_progress));
}

/// Where a table of valid rules starts.
template <class Rules>
std::uint64_t first_size(const Rules& rules) {
    return static_cast<std::uint64_t>(fg::diagnose(rules, -1).limit);
}

inline void refuse_dot(const request& asked) {
    if (asked.format == "dot") {
        refuse("--format dot draws a search plan, and this game has none");
    }
}

/// In the order of `fg::chip`.
inline constexpr std::array<std::string_view, 4> target_names{"m0", "m3", "rv32", "avr"};

inline std::string flash_sentence(std::uint64_t bytes, fg::chip target) {
    return "With the code of a lookup, it takes about " + std::to_string(bytes) + " bytes of flash on " +
           std::string(target_names.at(static_cast<std::size_t>(target))) + ".\n";
}

inline fg::chip target_of(const request& asked) {
    return static_cast<fg::chip>(std::ranges::find(target_names, asked.text_or("--target", "m0")) -
                                 target_names.begin());
}

/// Refuses before any solving what the writer would refuse after it.
inline fg::c_options c_options_for(const request& asked, const std::string& default_name,
                                   std::uint64_t entries) {
    require_at_most(entries, fg::most_exported, "the table is too large for a C header", " entries");
    fg::c_options options{asked.text_or("--name", default_name), asked.command_line};
    options.target = target_of(asked);
    if (std::ostringstream unused;
        fg::write_c(unused, fg::divisor::wins<2>, options) == fg::error::bad_name) {
        refuse("--name must be a C identifier, not " + in_quotes(options.name));
    }
    return options;
}

/// Whether the library can prove that a game's values repeat.
enum class periods : std::uint8_t { unproved, provable };

/// The table of `rules` as a C header, in the layout that --layout asks for.
template <periods Periods = periods::unproved, class Rules>
void export_table(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t last,
                  const std::string& subject, const std::string& default_name) {
    const std::string layout = asked.text_or("--layout", "packed");
    if (layout == "periodic") {
        if constexpr (Periods == periods::provable) {
            const fg::c_options options = c_options_for(asked, default_name, 0);
            return require(fg::write_c(out, solve_table<fg::periodic>(rules, last, subject), options));
        }
        refuse("--layout periodic cannot be used: this game has no period proof");
    }
    require(fg::diagnose<fg::packed>(rules, last), subject);
    const fg::c_options options = c_options_for(asked, default_name, last - first_size(rules) + 1);
    const auto table = solve_table(rules, last, subject);
    require(layout == "smallest" ? fg::write_c<fg::smallest>(out, table, options)
            : layout == "pieces" ? fg::write_c<fg::pieces>(out, table, options)
                                 : fg::write_c(out, table, options));
}

} // namespace cli
