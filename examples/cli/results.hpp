// Solving for a request, and writing the result in the formats that all subcommands share.
#pragma once

#include "progress.hpp"
#include "record.hpp"
#include "request.hpp"

#include <foregone/io.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>

namespace cli {

/// One result as JSON or CSV.
void write_record(const request& asked, std::ostream& out, const record& row);

/// `row(n)` for n from `first` to `last`, as aligned text, JSON or CSV.
void write_table(const request& asked, std::ostream& out, std::uint64_t first, std::uint64_t last,
                 const std::function<record(std::uint64_t)>& row);

/// Fails if the format is dot, for a subcommand that has no plan to draw.
void refuse_dot(const request& asked);

fg::c_options c_options_for(const request& asked, const std::string& default_name);

/// The library's "0 for none" as a field that may be null.
inline std::optional<std::uint64_t> unless_zero(std::uint64_t number) {
    return number == 0 ? std::nullopt : std::optional(number);
}

/// `subject` names the size in messages.
template <class Layout = fg::packed, class Rules>
auto solve_table(const Rules& rules, std::uint64_t last, std::string_view subject) {
    require(fg::diagnose<Layout>(rules, last), subject);
    return value_of(fg::solve<Layout>(rules, last, fg::allocating, show_progress));
}

template <class Rules>
auto solve_one(const Rules& rules, std::uint64_t n, std::string_view subject) {
    require(fg::diagnose(rules, n), subject);
    return value_of(fg::answer(rules, n, fg::allocating, show_progress));
}

/// Where a table of valid rules starts.
template <class Rules>
std::uint64_t first_size(const Rules& rules) {
    return static_cast<std::uint64_t>(fg::diagnose(rules, -1).limit);
}

/// Fails before any solving if a C header of this size would be refused.
void require_exportable(std::uint64_t entries);

/// Whether the library can prove that a game's values repeat.
enum class periods : std::uint8_t { unproved, provable };

/// The table of `rules` as a C header, in the layout that --layout asks for.
template <periods Periods = periods::unproved, class Rules>
void export_table(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t last,
                  std::string_view subject, const std::string& default_name) {
    const fg::c_options options = c_options_for(asked, default_name);
    const std::string layout = asked.text_or("--layout", "packed");
    if (layout == "periodic") {
        if constexpr (Periods == periods::provable) {
            require(fg::write_c(out, solve_table<fg::periodic>(rules, last, subject), options));
            return;
        }
        throw failure(status::bad_input, "--layout periodic cannot be used: this game has no period proof");
    }
    require(fg::diagnose<fg::packed>(rules, last), subject);
    require_exportable(last - first_size(rules) + 1);
    const auto table = solve_table(rules, last, subject);
    require(layout == "smallest" ? fg::write_c<fg::smallest>(out, table, options)
            : layout == "pieces" ? fg::write_c<fg::pieces>(out, table, options)
                                 : fg::write_c(out, table, options));
}

} // namespace cli
