#include "summary_rows.hpp"

#include "decimal.hpp"
#include "summary_words.hpp"

#include <algorithm>
#include <numeric>

namespace cli {
namespace {

struct named_row : summary_name {
    std::string_view text;
};

/// A row is named by its label or its first cell, and by any cell if there are no labels.
named_row name_of(const csv_row& row, std::optional<std::size_t> label_column) {
    for (std::size_t i = 0; i != row.cells.size(); ++i) {
        if (!row.cells[i].empty() && (i == 0 || label_column.value_or(i) == i)) {
            if (const summary_name name = summary_named_by(row.cells[i]); name.kind != summary::none) {
                return {name, row.cells[i]};
            }
        }
    }
    return {};
}

/// Neighbours in a column.
struct run_of_numbers {
    std::uint64_t sum;
    std::uint64_t count;

    /// A sheet adds up its numbers before it rounds them, so a sum may be half a unit out for each. Both it
    /// and a mean may be out by at most 1%.
    [[nodiscard]] bool gives(summary kind, std::uint64_t value) const {
        const auto distance = [](std::uint64_t a, std::uint64_t b) {
            return std::max(a, b) - std::min(a, b);
        };
        if (kind == summary::total) {
            return distance(sum, value) <= std::min(count / 2, sum / 100);
        }
        const std::uint64_t nearest = (sum + count / 2) / count;
        return distance(nearest, value) <= nearest / 100;
    }
};

/// The sums of one column from its start.
class running_sums {
public:
    explicit running_sums(const std::vector<std::uint64_t>& values) : sums_(values.size() + 1) {
        std::partial_sum(values.begin(), values.end(), sums_.begin() + 1);
    }

    /// Whether a row sums up those above it or, if it is the first, those below.
    [[nodiscard]] bool sums_up(std::size_t row, summary kind) const {
        const run_of_numbers others = row == 0 ? run_of_numbers{sums_.back() - sums_[1], sums_.size() - 2}
                                               : run_of_numbers{sums_[row], row};
        const bool last = row + 2 == sums_.size();
        const std::uint64_t least = last && kind == summary::total ? 1 : 2;
        return others.count >= least && others.gives(kind, sums_[row + 1] - sums_[row]);
    }

    [[nodiscard]] bool last_is_exact_sum() const {
        const std::uint64_t above = sums_[sums_.size() - 2];
        return above != 0 && sums_.back() - above == above;
    }

private:
    std::vector<std::uint64_t> sums_;
};

/// A last row with no such name. Any list may end in its sum by chance, as 1, 2, 3 does.
std::optional<std::string> check_unnamed_total(const std::vector<csv_row>& rows,
                                               std::optional<std::size_t> label_column) {
    const csv_row& last = rows.back();
    const bool double_spaced =
        std::all_of(rows.begin() + 1, rows.end(), std::mem_fn(&csv_row::after_blank_row));
    if (last.after_blank_row && !double_spaced) {
        reject_line(last.line,
                    "the row looks like a summary, as it is set apart and is the sum of those above: "
                    "remove it, or the blank row");
    }
    const auto has_numeric_label = [&](const csv_row& row) {
        return label_column && is_decimal(row.cell(*label_column));
    };
    const bool odd_label =
        !has_numeric_label(last) && std::all_of(rows.begin(), rows.end() - 1, has_numeric_label);
    if (odd_label || (rows.size() > 3 && last.line != rows[0].line)) {
        return on_line(last.line, "the row is the sum of those above; if it is a total, remove it");
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> check_summary_rows(const sheet& data, std::optional<std::size_t> label_column,
                                              const std::vector<std::vector<std::uint64_t>>& columns) {
    const std::vector<running_sums> sums(columns.begin(), columns.end());
    std::vector<named_row> names;
    std::size_t footer = 0; // from this row on, all are named as summaries
    for (const csv_row& row : data.rows) {
        footer = names.emplace_back(name_of(row, label_column)).kind == summary::none ? names.size() : footer;
    }
    std::optional<std::string> warning;
    for (std::size_t i = 0; i != names.size(); ++i) {
        const named_row& name = names[i];
        // Low, Average, High.
        const bool middle_mean = name.kind == summary::mean && i != 0 && i < footer;
        // In "sum 8", "sum 16", "sum 32" the word tells nothing.
        const bool like_all_rows = footer == 0 && !name.is_whole_text;
        if (name.kind == summary::none || middle_mean || like_all_rows) {
            continue;
        }
        const std::size_t line = data.rows[i].line;
        if (std::ranges::any_of(sums, [&](const running_sums& each) { return each.sums_up(i, name.kind); })) {
            reject_line(line, quoted(name.text) +
                                  " looks like a summary of the other rows: remove the row, or rename it");
        }
        if (!warning && (name.is_whole_text || i >= footer)) {
            warning = on_line(line, quoted(name.text) +
                                        " is read like any other row; if it is a summary, remove it");
        }
    }
    if (data.rows.size() > 2 && std::ranges::all_of(sums, &running_sums::last_is_exact_sum)) {
        const auto about_last = check_unnamed_total(data.rows, label_column);
        return warning ? warning : about_last;
    }
    return warning;
}

} // namespace cli
