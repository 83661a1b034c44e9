#include "weights.hpp"

#include "../failure.hpp"
#include "../sheet/decimal.hpp"

#include <algorithm>
#include <numeric>

namespace cli {
namespace {

void drop_percent_signs(std::vector<number_cell>& cells) {
    const auto is_percentage = [](const number_cell& cell) { return cell.text.ends_with('%'); };
    if (!std::ranges::all_of(cells,
                             [&](const auto& cell) { return cell.text.empty() || is_percentage(cell); })) {
        return;
    }
    for (number_cell& cell : cells) {
        // French and German sheets put a space before the sign, which may be a no-break one.
        for (const std::string_view end : {"%", " ", "\u00A0", "\u202F"}) {
            cell.text.resize(cell.text.size() - (cell.text.ends_with(end) ? end.size() : 0));
        }
    }
}

bool shows_its_mark(const number_cell& cell) {
    return parse_decimal(cell.text, '.').has_value() != parse_decimal(cell.text, ',').has_value();
}

std::uint64_t scaled(const decimal& number, std::int64_t places) {
    const auto value = places > most_decimals ? std::nullopt : number.scaled(static_cast<unsigned>(places));
    if (!value) {
        throw failure(status::limit, "with the decimal places of --none-weight, a weight overflows 2^63 - 1");
    }
    return static_cast<std::uint64_t>(*value);
}

} // namespace

scaled_numbers scale_weights(std::vector<number_cell> cells, const std::vector<number_cell>& prices,
                             char separator) {
    drop_percent_signs(cells);
    const std::size_t count = cells.size();
    if (const auto shown = std::ranges::find_if(prices, shows_its_mark); shown != prices.end()) {
        cells.insert(cells.begin(), *shown);
    }
    scaled_numbers weights = scale_numbers(cells, separator);
    if (const auto negative =
            std::ranges::find_if(weights.values, [](std::int64_t each) { return each < 0; });
        negative != weights.values.end()) {
        cells[static_cast<std::size_t>(negative - weights.values.begin())].reject("is negative");
    }
    weights.values.erase(weights.values.begin(), weights.values.end() - static_cast<std::ptrdiff_t>(count));
    return weights;
}

search_weights weights_from(const scaled_numbers& column, const std::optional<std::string>& none) {
    const std::string text = none.value_or(column.values.empty() ? "1" : "0");
    const auto none_weight = text.find(',') == std::string::npos ? parse_decimal(text, '.') : std::nullopt;
    if (!none_weight || none_weight->negative) {
        throw failure(status::bad_input,
                      "--none-weight must be a number such as 0, 3 or 0.05, not " + quoted(text));
    }
    const std::int64_t places = std::max<std::int64_t>(column.decimals, -none_weight->exponent);
    const auto rescaled = [&](std::int64_t value) {
        return scaled(parse_decimal(std::to_string(value), '.').value_or(decimal{}),
                      places - column.decimals);
    };
    search_weights weights{{}, column.values.empty() ? rescaled(1) : 0, scaled(*none_weight, places)};
    std::uint64_t common = std::gcd(weights.unlisted, weights.none);
    for (const std::int64_t value : column.values) {
        common = std::gcd(common, weights.listed.emplace_back(rescaled(value)));
    }
    if (common == 0) {
        throw failure(status::bad_input, fg::message(fg::error::no_weight));
    }
    for (std::uint64_t& weight : weights.listed) {
        weight /= common;
    }
    weights.unlisted /= common;
    weights.none /= common;
    return weights;
}

} // namespace cli
