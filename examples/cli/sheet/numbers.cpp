#include "numbers.hpp"

namespace cli {
namespace {

/// Keeps the first cell that shows something, and rejects a later one that shows otherwise.
struct agreement {
    const char* subject;
    std::string_view agreed{};
    std::string source{};

    void note(const row& where, const number_column& column, std::string_view shown) {
        if (agreed.empty() && !shown.empty()) {
            agreed = shown;
            source = in_quotes(where.cell(column.index)) + " on line " + std::to_string(where.line);
        } else if (!shown.empty() && shown != agreed) {
            reject_cell(where, column,
                        std::string("is ambiguous: its ") + subject + " differs from that of " + source);
        }
    }
};

} // namespace

void reject_cell(const row& where, const number_column& column, const std::string& cause) {
    const std::string_view cell = where.cell(column.index);
    where.reject("the " + column.name + (cell.empty() ? " is missing" : ' ' + in_quotes(cell) + ' ' + cause));
}

number_reader::number_reader(const sheet& data, const std::vector<number_column>& columns)
    : data_(data), mark_(data.separator == ';' ? ',' : '.') {
    agreement mark{"decimal mark"};
    agreement currency{"currency"};
    std::vector<std::pair<const row*, const number_column*>> either_way;
    for (const row& each : data.rows) {
        for (const number_column& column : columns) {
            const std::string_view cell = each.cell(column.index);
            const auto with_point = parse_decimal(cell, '.');
            const auto with_comma = parse_decimal(cell, ',');
            if (!with_point && !with_comma) {
                reject_cell(each, column,
                            opening_of(cell) == opening::figure
                                ? "is not a number: write it in decimal, with any unit in the heading"
                                : "is not a number");
            }
            mark.note(each, column, !with_comma ? "." : !with_point ? "," : "");
            currency.note(each, column, with_point.value_or(with_comma.value_or(decimal{})).currency);
            if (with_point && with_comma && with_point->exponent != with_comma->exponent) {
                either_way.emplace_back(&each, &column);
            }
        }
    }
    if (!mark.agreed.empty()) {
        mark_ = mark.agreed[0];
        return;
    }
    // The separator's usual mark holds unless another column has a number that cannot be read with it.
    const auto has_other_mark = [&](const row& each) {
        return std::ranges::any_of(each.cells, [&](const std::string& cell) {
            return is_decimal(cell) && !parse_decimal(cell, mark_);
        });
    };
    const bool contradicted = !either_way.empty() && std::ranges::any_of(data.rows, has_other_mark);
    for (const auto& [where, column] : either_way) {
        if (contradicted || where->cell(column->index).find(mark_) == std::string_view::npos) {
            reject_cell(*where, *column,
                        "is ambiguous: if the mark groups thousands remove it, and if it is decimal add a 0 "
                        "at the end");
        }
    }
}

unsigned number_reader::places(const number_column& column, const std::string& advice) const {
    std::int64_t most = 0;
    for (const row& each : data_.rows) {
        most = std::max(most, -parse_decimal(each.cell(column.index), mark_).value_or(decimal{}).exponent);
        if (most > most_decimals) {
            reject_cell(each, column,
                        "has more than " + std::to_string(most_decimals) + " decimal places" + advice);
        }
    }
    return static_cast<unsigned>(most);
}

std::vector<std::int64_t> number_reader::scaled(const number_column& column, unsigned places,
                                                const std::string& advice) const {
    std::vector<std::int64_t> values;
    for (const row& each : data_.rows) {
        const auto value = parse_decimal(each.cell(column.index), mark_).value_or(decimal{}).scaled(places);
        if (!value) {
            reject_cell(each, column,
                        "is too large: with " + std::to_string(places) +
                            " decimal places it overflows 2^63 - 1" + advice);
        }
        values.push_back(*value);
    }
    return values;
}

} // namespace cli
