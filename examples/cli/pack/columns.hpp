// What the columns of a table look like: values, their input, or names.
#pragma once

#include "../sheet/sheet.hpp"

#include <cmath>

namespace cli {

/// A number, perhaps with a unit or in hexadecimal; but not a date or a time.
inline bool is_figure(std::string_view cell) {
    const std::size_t mark = cell.find_first_of("-:/", cell.find_first_of("0123456789"));
    return opening_of(cell) == opening::figure &&
           (mark == nowhere || opening_of(cell.substr(mark)) != opening::figure || is_decimal(cell));
}

/// Roughly the numbers of a column, which serve only to tell its shape. Empty unless most cells have one.
struct shape {
    std::vector<double> numbers;

    /// `part` takes from each cell what is to be read.
    shape(const sheet& data, std::size_t column,
          std::string_view (*part)(std::string_view) = without_blanks) {
        for (const row& each : data.rows) {
            std::string cell(part(each.cell(column)));
            if (const std::size_t start = cell.find_first_of("0123456789");
                start != nowhere && is_figure(cell)) {
                const std::size_t end = cell.find_last_of("0123456789") + 1;
                const auto exact = parse_decimal(
                    cell.substr(0, end),
                    data.separator == ';' || !parse_decimal(cell.substr(0, end), '.') ? ',' : '.');
                cell = exact ? (exact->negative ? "-0" : "0") + exact->digits + 'e' +
                                   std::to_string(exact->exponent)
                             : cell;
                numbers.push_back(std::strtod(cell.c_str(), nullptr));
            }
        }
        numbers.resize(2 * numbers.size() > data.rows.size() ? numbers.size() : 0);
    }

    /// The same from each number to the next, or else 0.
    [[nodiscard]] double step() const {
        const double first = numbers.size() < 2 ? 0 : numbers[1] - numbers[0];
        const auto differs = [&](double a, double b) {
            return std::abs(b - a - first) > std::abs(first) / 1e6;
        };
        return std::ranges::adjacent_find(numbers, differs) == numbers.end() ? first : 0;
    }

    /// Any two numbers have a step, so two must also look like the start of a count.
    [[nodiscard]] bool counts() const {
        return step() != 0 && (numbers.size() > 2 || numbers[0] == 0 || step() == 1);
    }

    [[nodiscard]] bool counts_rows(const sheet& data) const {
        return numbers.size() == data.rows.size() && step() == 1 && (numbers[0] == 0 || numbers[0] == 1);
    }

    /// It mostly rises or mostly falls, or goes by equal steps once it is sorted.
    [[nodiscard]] bool is_ordered() const {
        std::size_t rises = 0;
        std::size_t falls = 0;
        for (std::size_t i = 1; i < numbers.size(); ++i) {
            (numbers[i] > numbers[i - 1] ? rises : falls) += numbers[i] == numbers[i - 1] ? 0U : 1U;
        }
        shape sorted = *this;
        std::ranges::sort(sorted.numbers);
        sorted.numbers.erase(std::unique(sorted.numbers.begin(), sorted.numbers.end()), sorted.numbers.end());
        return std::max(rises, falls) >= std::max<std::size_t>(3 * std::min(rises, falls), 1) ||
               (sorted.numbers.size() > 2 && sorted.step() != 0);
    }
};

/// Every column that could be the values, if the user names none.
inline column_list possible_values(const sheet& data) {
    const row& first = data.first_row();
    if (first.width == 1 || !data.header) {
        return columns_where(first, [&](std::size_t column) { return column < first.cells.size(); });
    }
    // Right of the numbers a column is suspect sooner, as they may be its input.
    bool after_numbers = false;
    bool after_count = false;
    return columns_where(first, [&](std::size_t column) {
        const auto has = [&](const auto& fits) {
            return std::ranges::count_if(data.rows, [&](const row& each) { return fits(each.cell(column)); });
        };
        const bool unnamed = first.cell(column).empty() || first.cell(column) == "#";
        const shape own(data, column);
        const bool row_numbers =
            unnamed && !after_numbers && own.counts_rows(data) && column + 1 < first.cells.size();
        if (has(is_figure) != 0 && !row_numbers) {
            after_count = after_count || own.counts();
            return after_numbers = true;
        }
        const auto has_digit = [](std::string_view cell) {
            return cell.find_first_of("0123456789") != nowhere;
        };
        return !unnamed && (after_count || (after_numbers && has(has_digit) == std::ssize(data.rows)));
    });
}

/// Refuses a column that looks like the input and is not the row's number: the rows are packed in order.
inline void require_no_other_input(const sheet& data, std::size_t values) {
    const row& first = data.first_row();
    const auto counts_rows = [&](std::size_t column) { return shape(data, column).counts_rows(data); };
    // Beside a row number other columns are likely to be more values, unless they too count in whole steps.
    const bool counted = !columns_where(first, counts_rows).empty();
    for (const std::size_t column : columns_where(first, [&](std::size_t each) { return each != values; })) {
        const shape own(data, column);
        const bool whole_steps = own.counts() && own.step() == std::round(own.step());
        if (counted ? column < values && whole_steps && !own.counts_rows(data) : own.is_ordered()) {
            const bool consecutive = own.step() == 1 && own.numbers[0] == std::round(own.numbers[0]) &&
                                     std::abs(own.numbers[0]) < INT32_MAX;
            const std::string name = first.cell(column).empty() || !data.header
                                         ? std::to_string(column + 1)
                                         : in_quotes(first.cell(column));
            first.reject("column " + name + " looks like the input, but is not the row's number; --first " +
                         std::to_string(consecutive ? std::lround(own.numbers[0]) : 0) +
                         " takes the rows in order from that index, and --x " + std::to_string(column + 1) +
                         " takes that column as the input");
        }
    }
}

/// Whether the two sides of each row's comma could be an input and its value: the first counts, or both are
/// in order.
inline bool halves_look_like_columns(const sheet& data) {
    const shape before(data, 0, [](std::string_view cell) { return cell.substr(0, cell.find(',')); });
    const shape after(data, 0, [](std::string_view cell) { return cell.substr(cell.find(',') + 1); });
    const bool distinct = std::ranges::adjacent_find(before.numbers) == before.numbers.end();
    return before.counts() || (data.rows.size() > 2 && distinct && before.is_ordered() && after.is_ordered());
}

/// Doubts a first column that turns once between words and numbers, as where notes adjoin the data.
inline void check_one_block(const sheet& data) {
    const auto differs = [](const row& above, const row& below) {
        return is_figure(above.cells[0]) != is_figure(below.cells[0]);
    };
    const auto turn = std::ranges::adjacent_find(data.rows, differs);
    if (data.first_row().width > 1 && turn != data.rows.end() &&
        std::adjacent_find(turn + 1, data.rows.end(), differs) == data.rows.end()) {
        data.doubt(turn[1],
                   "the rows above and those from here look like two blocks, such as notes and data; start "
                   "each line of notes with '# ', name the data's heading with --column");
    }
}

} // namespace cli
