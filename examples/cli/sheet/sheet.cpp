#include "sheet.hpp"

namespace cli {
namespace {

/// Quick, so that far too many rows are refused before any is parsed.
std::size_t lines_with_digits(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find_first_of("#0123456789", at)) != nowhere;
         at = text.find('\n', at)) {
        count += text[at] == '#' ? 0U : 1U;
    }
    return count;
}

std::vector<row> data_below(std::size_t line, std::vector<row> rows) {
    std::erase_if(rows, [&](const row& each) {
        return each.line <= line || each.is_comment || (each.cells[0] == "#" && each.count_numbers() == 0);
    });
    return rows;
}

/// With no header to show it: "8,24", "8, 24", "1,5; 2,5", "8 24" and "1,5 2,5" are all two numbers.
char separator_below(std::size_t line, std::string_view text) {
    const auto first_by = [&](char separator) {
        const std::vector<row> rows = data_below(line, split_rows(text, separator, 2 * most_title_rows));
        return rows.empty() ? row{} : rows[0];
    };
    for (const char separator : {'\t', ';', '|'}) {
        if (first_by(separator).width > 1) {
            return separator;
        }
    }
    const row spaced = first_by(' ');
    const bool only_numbers =
        spaced.count_numbers() == std::ssize(spaced.cells) && spaced.written.find(", ") == nowhere;
    return spaced.width > 1 && (only_numbers || first_by(',').width < 2) ? ' ' : ',';
}

std::vector<row> one_row_each(const sheet& data, const row& list) {
    std::vector<row> rows;
    const bool spaced = data.separator == ',' && list.written.find(", ") != nowhere;
    for (const std::string& cell : list.cells) {
        const bool pads_thousands =
            list.cells.size() > 1 && cell.size() == 3 && cell[0] == '0' && all_digits(cell);
        rows.push_back({list.line, {cell}, 1, list.written});
        if (pads_thousands) {
            list.reject(in_quotes(cell) +
                        " is ambiguous: it may be part of a number; put each on its own line");
        }
    }
    for (std::size_t at = 0; spaced && (at = list.written.find(',', at + 1)) < list.written.size() - 1;) {
        if (all_digits(list.written.substr(at + 1, 1))) {
            data.doubt(list, "only some commas have a space after them, so the others may be within numbers; "
                             "put each on its own line");
        }
    }
    return rows;
}

void require_regular_rows(const sheet& data) {
    const row& first = data.first_row();
    for (const row& each : data.rows) {
        if (data.header && data.separator != ' ' && each.cells.size() > first.width) {
            each.reject(
                "the row is ambiguous: it has more cells than the header; quote any cell that holds " +
                in_quotes({&data.separator, 1}));
        }
        // Between spaces, or with no header, nothing shows which cell is missing.
        if ((!data.header || data.separator == ' ') && each.width != first.width &&
            std::max(each.cells.size(), first.cells.size()) > 1) {
            each.reject("the row is ambiguous: line " + std::to_string(first.line) + " has " +
                        std::to_string(first.width) + " cells and this has " + std::to_string(each.width) +
                        "; give each row as many, and start any line of notes with '# '");
        }
    }
}

} // namespace

bool sheet::spaces_may_group_thousands() const {
    return separator == ' ' && first_row().width > 1 && std::ranges::all_of(rows, [](const row& each) {
               return is_decimal(without_blanks(each.written));
           });
}

void sheet::read(std::string_view text, std::size_t most_rows, const std::string& noun, bool wants_columns) {
    const std::string too_many = "the file has too many " + noun;
    require_at_most(std::max(lines_with_digits(text), most_title_rows + 1) - most_title_rows - 1, most_rows,
                    too_many);
    const std::size_t top = header ? header->line : 0;
    const bool has_columns = header && header->width > 1;
    separator = has_columns ? header->separator : separator_below(top, text);
    rows = split_rows(text, separator);
    for (auto above = rows.begin(); header && above != rows.end() && above->line < top; ++above) {
        if (!above->is_comment && above->count_numbers() == std::ssize(header->cells) &&
            above->cells.size() == header->cells.size()) {
            doubt(*above, "the row may be data, but is above the header on line " + std::to_string(top) +
                              "; move or remove it");
        }
    }
    rows = data_below(top, std::move(rows));
    if (rows.empty()) {
        refuse("there are no " + noun + " in it");
    }
    const std::string_view first = without_blanks(rows[0].written);
    const bool lone_list = rows.size() == 1 && !has_columns && rows[0].cells.size() > 1;
    if (header && !has_columns) {
        // Under one heading, commas and spaces may be within numbers.
        const bool several =
            is_decimal(first) ? lone_list && header->is_comment : rows[0].count_numbers() > 1;
        if (!several && !wants_columns) {
            const bool all_parted =
                std::ranges::all_of(rows, [](const row& each) { return each.cells.size() > 1; });
            const auto thrice = std::ranges::find_if(
                rows, [&](const row& each) { return separator == ',' && each.cells.size() > 2; });
            if (is_decimal(first) && all_parted && (lone_list || thrice != rows.end())) {
                doubt(lone_list ? rows[0] : *thrice,
                      "the row is ambiguous: it may be one number or a list; put each number on its own "
                      "line, with no marks for thousands");
            }
            rows = data_below(top, split_rows(text, separator = '\t'));
        } else if (rows.size() != 1) {
            header.reset();
        }
    }
    if (lone_list && rows[0].cells.size() > 1) {
        rows = one_row_each(*this, rows[0]);
    }
    require_at_most(rows.size(), most_rows, too_many);
    require_regular_rows(*this);
}

bool holds_array(std::string_view text) {
    const std::size_t close = text.find_last_of("}]");
    const std::size_t open = close == nowhere ? nowhere : text.find_last_of("{[", close);
    return open != nowhere && text.find(',', open) < close &&
           opening_of(text.substr(open)) == opening::figure;
}

} // namespace cli
