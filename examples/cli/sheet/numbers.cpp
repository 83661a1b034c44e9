#include "numbers.hpp"

#include "csv_rows.hpp"
#include "decimal.hpp"

#include <algorithm>

namespace cli {
namespace {

/// Keeps the first cell that shows something, and rejects a later one that shows otherwise.
struct agreement {
    const number_cell* first = nullptr;
    std::string_view agreed;

    void note(const number_cell& cell, std::string_view value, const std::string& what) {
        if (first == nullptr) {
            *this = {&cell, value};
        } else if (value != agreed) {
            cell.reject("is ambiguous: its " + what + " differs from that of " + quoted(first->text) +
                        " on line " + std::to_string(first->line));
        }
    }
};

/// Also rejects a cell that is no number, or is in another currency than the others.
char decimal_mark_of(const std::vector<number_cell>& cells, char usual_mark) {
    agreement mark;
    agreement currency;
    const number_cell* doubtful = nullptr;
    for (const number_cell& cell : cells) {
        if (cell.text.empty()) {
            reject_line(cell.line, "the " + cell.name + " is missing");
        }
        const auto with_point = parse_decimal(cell.text, '.');
        const auto with_comma = parse_decimal(cell.text, ',');
        const auto& either = with_point ? with_point : with_comma;
        if (!either) {
            cell.reject("is not a number");
        }
        if (!with_point || !with_comma) {
            mark.note(cell, with_point ? "." : ",", "decimal mark");
        } else if (doubtful == nullptr && with_point->exponent != with_comma->exponent &&
                   cell.text.find(usual_mark) == std::string::npos) {
            doubtful = &cell;
        }
        if (!either->currency.empty()) {
            currency.note(cell, either->currency, "currency");
        }
    }
    if (mark.agreed.empty() && doubtful != nullptr) {
        doubtful->reject(
            "is ambiguous: if the mark groups thousands remove it, and if it is decimal add a 0 at the end");
    }
    return mark.agreed.empty() ? usual_mark : mark.agreed[0];
}

} // namespace

void number_cell::reject(const std::string& cause) const {
    reject_line(line, "the " + name + ' ' + quoted(text) + ' ' + cause);
}

scaled_numbers scale_numbers(const std::vector<number_cell>& cells, char separator) {
    const char mark = decimal_mark_of(cells, separator == ';' ? ',' : '.');
    scaled_numbers scaled;
    std::vector<decimal> numbers;
    for (const number_cell& cell : cells) {
        const std::int64_t places =
            -numbers.emplace_back(parse_decimal(cell.text, mark).value_or(decimal{})).exponent;
        if (places > most_decimals) {
            cell.reject("overflows: it has more than " + std::to_string(most_decimals) + " decimal places");
        }
        scaled.decimals = static_cast<unsigned>(std::max<std::int64_t>(scaled.decimals, places));
    }
    for (std::size_t i = 0; i != cells.size(); ++i) {
        const auto value = numbers[i].scaled(scaled.decimals);
        if (!value) {
            cells[i].reject("is too large: with the file's " + std::to_string(scaled.decimals) +
                            " decimal places it overflows 2^63 - 1");
        }
        scaled.values.push_back(*value);
    }
    return scaled;
}

} // namespace cli
