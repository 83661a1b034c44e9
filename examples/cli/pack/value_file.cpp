#include "value_file.hpp"

#include "columns.hpp"

#include <charconv>

namespace cli {

/// "temp" is both "Temp (C)" and "Temp (F)"; "temp (F)" is only the second.
column_list columns_named(const row& header, const std::string& name) {
    const heading wanted = heading_of(name);
    const column_list same = columns_where(
        header, [&](std::size_t column) { return !name.empty() && header.cell(column) == name; });
    return !same.empty() ? same : columns_where(header, [&](std::size_t column) {
        const heading found = heading_of(header.cell(column));
        return !found.name.empty() && found.name == wanted.name &&
               (wanted.unit.empty() || case_folded(found.unit) == case_folded(wanted.unit));
    });
}

std::string headings_of(const row& header) {
    constexpr std::size_t most_shown = 8;
    std::string list;
    for (std::size_t column = 0; column != std::min(header.cells.size(), most_shown); ++column) {
        list += (column == 0 ? "" : ", ") + in_quotes(header.cells[column]);
    }
    return header.cells.size() > most_shown ? list + "..." : list;
}

namespace {

/// A header that no one named may be a first row whose value is spoilt, and then every index is out by one.
void check_guessed_header(const sheet& data, std::string_view text, const header_row& header,
                          std::size_t column) {
    const std::string_view cell = header.cell(column);
    const auto over_number = [&](std::size_t each) {
        return is_word(header.cell(each)) && is_decimal(data.rows[0].cell(each));
    };
    const bool under_another =
        std::ranges::any_of(split_rows(text, header.separator, most_title_rows), [&](const row& above) {
            return above.line + 1 == header.line && above.cells.size() == header.cells.size() &&
                   !above.is_comment && (is_word(above.cell(column)) || is_decimal(above.cell(column)));
        });
    const std::size_t last_word = cell.find_last_of(" =:~<>$");
    const bool ends_in_number = last_word != nowhere && is_decimal(cell.substr(last_word + 1));
    if (!header.is_comment && columns_where(header, over_number).size() < 2 &&
        (!is_word(cell) || ends_in_number || (data.header && under_another))) {
        data.doubt(header, in_quotes(cell) + " is ambiguous: it may be a heading or the first value; correct "
                                             "the value, name the heading with --column");
    }
}

/// One heading that no one named may be a title, over columns that commas or spaces part.
void check_lone_heading(const sheet& data, const row& header) {
    const auto bare_has = [](char mark) {
        return [mark](const row& each) {
            return each.written.find('"') == nowhere && each.cells[0].find(mark) != nowhere &&
                   is_decimal(each.cells[0]);
        };
    };
    const auto pads_fraction = [](const row& each) {
        return each.cells[0].find(",0") < each.cells[0].size() - 2;
    };
    const bool of_words = heading_of(header.cells[0]).name.find(' ') != nowhere;
    const auto spaced = std::ranges::find_if(data.rows, bare_has(' '));
    const bool by_spaces =
        spaced != data.rows.end() && (of_words || std::ranges::all_of(data.rows, bare_has(' ')));
    if (by_spaces ||
        (std::ranges::all_of(data.rows, bare_has(',')) && std::ranges::none_of(data.rows, pads_fraction) &&
         (header.is_comment || halves_look_like_columns(data)))) {
        const row& where = by_spaces ? *spaced : data.rows[0];
        data.doubt(where, in_quotes(where.cells[0]) + " is ambiguous: for two columns give --column 2, and "
                                                      "for one number name its heading with --column");
    }
}

std::size_t only_column(const sheet& data, const column_list& found, const value_options& options) {
    const row& first = data.first_row();
    if (found != column_list{0}) {
        check_one_block(data);
    }
    if (!options.column && !options.input && data.spaces_may_group_thousands()) {
        data.rows[0].reject("the row is ambiguous: for columns choose one, as with --column 2, and for one "
                            "number take the spaces out of it");
    } else if (found.size() != 1 && data.header) {
        first.reject("the header is ambiguous: choose one of " + headings_of(first) +
                     " with --column, by its name or its number");
    } else if (found.size() != 1) {
        first.reject("the row is ambiguous: for columns choose one, as with --column 2; for a list put all "
                     "on one line; and for decimal commas quote each number");
    } else if (found[0] >= first.width) {
        first.reject("there is no column " + std::to_string(found[0] + 1) + ", as the row has only " +
                     std::to_string(first.width));
    }
    return found[0];
}

/// A column as the user names it: by its heading, or by its place from 1.
struct named_column {
    std::string name;
    std::size_t place = 0;
    std::optional<header_row> header; ///< the row that has such a heading

    named_column(std::string_view text, std::string given) : name(std::move(given)) {
        const bool numbered =
            all_digits(name) &&
            std::from_chars(name.data(), name.data() + name.size(), place).ec == std::errc{};
        // A number is a heading only in a row that cannot be data.
        header = find_header(text, [&](const row& each, const row& below) {
            const bool heads =
                !numbered || (!each.is_comment && (each.cells[0].empty() || is_word(each.cells[0])) &&
                              (is_decimal(below.cell(0)) || place > each.width));
            return heads ? columns_named(each, name) : column_list{};
        });
    }

    [[noreturn]] void refuse_as_missing(const std::optional<header_row>& found,
                                        const std::string& option) const {
        refuse(
            "no header names a " + in_quotes(name) + " column" +
            (found ? "; there are " + headings_of(*found) : "; " + option + " also takes a number from 1"));
    }
};

std::size_t input_column(const sheet& data, const named_column& input) {
    const row& first = data.first_row();
    const column_list found = input.header && data.header ? columns_named(first, input.name) : column_list{};
    if (found.size() > 1) {
        first.reject("the header is ambiguous: choose one of " + headings_of(first) +
                     " with --x, by its number");
    } else if (found.empty() && input.place == 0) {
        input.refuse_as_missing(data.header, "--x");
    } else if (found.empty() && input.place > first.width) {
        first.reject("there is no column " + input.name + ", as the row has only " +
                     std::to_string(first.width));
    }
    return found.empty() ? input.place - 1 : found[0];
}

/// The values are in one of the columns `found`, other than the input's.
value_file with_input(const sheet& data, std::size_t input, column_list found, const value_options& options) {
    if (std::erase(found, input), found.empty()) {
        data.first_row().reject("the values need a column other than the input's; name it with --column");
    }
    const number_column inputs{input, "input"};
    for (const row& each : data.rows) {
        if (opening_of(each.cell(input)) != opening::figure) {
            reject_cell(each, inputs, "is not a number; if the line is a note, start it with '# '");
        }
    }
    const number_column values{only_column(data, found, options), "value"};
    const number_reader numbers(data, {inputs, values});
    value_file file{points_of(data, numbers, values, options.decimals, "--decimals"),
                    {points_of(data, numbers, inputs, options.input_decimals, "--x-decimals")}};
    check_split_numbers(data, std::max(input, values.index));
    check_totals(data, input, {file.values.values});
    return file;
}

} // namespace

value_column numbers_of(const sheet& data, const number_reader& numbers, const number_column& column,
                        std::optional<unsigned> decimals, const std::string& option) {
    const std::string advice = "; " + option + " N rounds to N places";
    const unsigned places = decimals ? *decimals : numbers.places(column, advice);
    value_column file{numbers.scaled(column, places, places == 0 ? "" : advice), places,
                      std::string(data.header ? data.header->cell(column.index) : "")};
    const auto longest =
        std::ranges::find_if(file.values, [](std::int64_t value) { return value % 10 != 0; });
    if (!decimals && places != 0) {
        // A fraction printed from a double fills its 15 digits. One from a float is all but round, as
        // 0.30000001 is.
        const std::string digits = std::to_string(*longest);
        const bool nearly_round =
            places > 6 && (digits.find("000000") != nowhere || digits.find("999999") != nowhere);
        if (nearly_round || std::ranges::any_of(file.values, [](std::int64_t value) {
                return value / 100'000'000'000'000 != 0;
            })) {
            reject_cell(data.rows[static_cast<std::size_t>(longest - file.values.begin())], column,
                        "has " + std::to_string(places) +
                            " decimal places, which may be floating-point noise" + advice);
        }
    }
    return file;
}

value_column points_of(const sheet& data, const number_reader& numbers, const number_column& column,
                       std::optional<unsigned> decimals, const std::string& option) {
    value_column points = numbers_of(data, numbers, column, decimals, option);
    std::ranges::transform(data.rows, std::back_inserter(points.lines), &row::line);
    return points;
}

value_file parse_values(std::string_view text, const value_options& options) {
    const named_column values(text, options.column.value_or("value"));
    const auto input = options.input ? std::optional(named_column(text, *options.input)) : std::nullopt;
    const std::optional<header_row>& named = values.header;
    const auto known = named || !input ? named : input->header;
    const auto header = known ? known : guess_header(text);
    if (options.column && !named && values.place == 0) {
        values.refuse_as_missing(header, "--column");
    }
    sheet data{header, options.as_written};
    data.read(text, most_cells, "values", input || (!named && values.place > 1));
    const column_list found = named && data.header          ? columns_named(*named, values.name)
                              : !named && values.place != 0 ? column_list{values.place - 1}
                                                            : possible_values(data);
    if (input) {
        const std::size_t column = input_column(data, *input);
        if (header && !known) {
            check_guessed_header(data, text, *header, data.header ? column : 0);
        }
        return with_input(data, column, found, options);
    }
    const std::size_t column = only_column(data, found, options);
    if (header && !named) {
        check_guessed_header(data, text, *header, data.header ? column : 0);
    }
    if (data.header && data.header->width == 1 && !(named && options.column)) {
        check_lone_heading(data, *data.header);
    }
    const number_column own{column, "value"};
    value_file file{numbers_of(data, number_reader(data, {own}), own, options.decimals, "--decimals")};
    check_split_numbers(data, column);
    check_totals(data, column == 0 ? std::nullopt : std::optional<std::size_t>(0), {file.values.values});
    check_blank_rows(data, "value");
    if (!options.in_order) {
        require_no_other_input(data, column);
    }
    return file;
}

} // namespace cli
