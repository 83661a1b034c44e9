// How likely each hidden number or level is: a price file's `weight` column, and --none-weight.
#pragma once

#include "../sheet/numbers.hpp"

#include <optional>

namespace cli {

/// Only their ratios matter.
struct search_weights {
    std::vector<std::uint64_t> listed; ///< one for each number or level; if empty, each has `unlisted`
    std::uint64_t unlisted = 1;
    std::uint64_t none = 1; ///< of "no level passes"

    /// `number` counts from 1 if there is a list.
    std::uint64_t operator()(std::uint64_t number) const {
        return listed.empty() ? unlisted : listed[number - 1];
    }
};

/// The cells may all be percentages. They have the decimal mark of the file's `prices`, if those show one.
scaled_numbers scale_weights(std::vector<number_cell> cells, const std::vector<number_cell>& prices,
                             char separator);

/// The smallest whole numbers in the same ratios. `none` is in the units of the column; without it, "no level
/// passes" weighs 0 beside a column, and otherwise 1 as each level does.
search_weights weights_from(const scaled_numbers& column, const std::optional<std::string>& none);

} // namespace cli
