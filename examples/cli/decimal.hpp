// Decimal prices as exact integers, and back. No floating point is involved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cli {

inline constexpr unsigned most_decimals = 18;

struct written_price {
    std::size_t line;
    std::string column; ///< what to call it in a message
    std::string text;
};

/// Each value is a price times 10^decimals.
struct scaled_prices {
    std::vector<std::uint64_t> values;
    unsigned decimals = 0;
};

/// Reads all the prices of one file, since one may show whether the comma in another is decimal.
/// `usual_mark` is the decimal mark to assume when none does.
scaled_prices scale_prices(const std::vector<written_price>& prices, char usual_mark);

/// `digits` / 10^decimals, with no zeros at the end of the fraction.
std::string decimal_text(std::string digits, unsigned decimals);

} // namespace cli
