// How likely each hidden number or level is: a price file's `weight` column, and --none-weight.
#pragma once

#include "../failure.hpp"
#include "../sheet/decimal.hpp"
#include "price_file.hpp"

#include <numeric>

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

/// The smallest whole numbers in the same ratios. `none` is in the units of the column.
inline search_weights weights_from(const price_table& file, const decimal& none) {
    const std::int64_t places = std::max<std::int64_t>(file.weight_decimals, -none.exponent);
    std::uint64_t common = 0;
    const auto whole = [&](const decimal& number) {
        const auto value = number.scaled(places);
        if (!value) {
            throw failure(status::limit,
                          "with the decimal places of --none-weight, a weight overflows 2^63 - 1");
        }
        common = std::gcd(common, static_cast<std::uint64_t>(*value));
        return static_cast<std::uint64_t>(*value);
    };
    search_weights weights{{}, file.weights.empty() ? whole({false, "1"}) : 0, whole(none)};
    for (const std::uint64_t weight : file.weights) {
        weights.listed.push_back(whole({false, std::to_string(weight), -std::int64_t{file.weight_decimals}}));
    }
    if (common == 0) {
        refuse("every weight is 0");
    }
    std::ranges::for_each(weights.listed, [&](std::uint64_t& weight) { weight /= common; });
    return {weights.listed, weights.unlisted / common, weights.none / common};
}

} // namespace cli
