// A sheet's columns as integers on one scale.
#pragma once

#include "sheet.hpp"

namespace cli {

inline constexpr unsigned most_decimals = 18;

/// Reads columns together, since a cell of one may show whether the comma in another is decimal.
class number_reader {
public:
    /// Rejects a cell that is no number, or whose mark or currency is in doubt.
    number_reader(const sheet& data, const std::vector<number_column>& columns);

    /// Reads some cells of the sheet that `whole` has accepted.
    number_reader(const sheet& part, const number_reader& whole) : data_(part), mark_(whole.mark_) {}

    /// The fewest decimal places that keep every number whole. `advice` follows a refusal of too many.
    [[nodiscard]] unsigned places(const number_column& column, const std::string& advice = "") const;

    /// Each number times 10^places, rounded.
    [[nodiscard]] std::vector<std::int64_t> scaled(const number_column& column, unsigned places,
                                                   const std::string& advice = "") const;

private:
    const sheet& data_;
    char mark_;
};

[[noreturn]] void reject_cell(const row& where, const number_column& column, const std::string& cause);

} // namespace cli
