#include "word_file.hpp"

#include "columns.hpp"

#include <unicode/normalizer2.h>

#include <map>

namespace cli {
namespace {

bool is_place(const std::string& name) {
    return !name.empty() && name.size() < 8 && all_digits(name) && std::stoul(name) != 0;
}

/// Words look like headings, so a row is the header only if it has one that the user named.
std::optional<header_row> header_naming(std::string_view text, const std::string& name) {
    auto header = find_header(text, [&](const row& each, const row& /*below*/) {
        const column_list named = columns_named(each, name);
        // A comment is a header only over numbers.
        return named.empty() || !each.is_comment
                   ? named
                   : columns_where(each, [](std::size_t /*column*/) { return true; });
    });
    if (!header) {
        const auto guessed = guess_header(text);
        refuse("no header names a " + in_quotes(name) + " column" +
               (guessed ? "; there are " + headings_of(*guessed)
                        : "; a column may also be given by its number from 1"));
    }
    return header;
}

std::size_t column_for(const sheet& data, const std::string& name) {
    const row& first = data.first_row();
    const column_list found = is_place(name) ? column_list{std::stoul(name) - 1}
                              : data.header  ? columns_named(first, name)
                                             : column_list{};
    if (found.size() > 1) {
        first.reject("the header is ambiguous: several columns are called " + in_quotes(name) +
                     "; give one's number");
    } else if (found.empty() || found[0] >= first.width) {
        first.reject("there is no column " + in_quotes(name) + " among " + headings_of(first));
    }
    return found[0];
}

/// The one that is asked for, the one called "value", or the only other that has anything in it.
std::size_t value_column_beside(const sheet& data, std::size_t key, const word_options& options) {
    const row& first = data.first_row();
    column_list found = options.column ? column_list{column_for(data, *options.column)}
                        : data.header  ? columns_named(first, "value")
                                       : column_list{};
    std::erase(found, key);
    if (found.empty() && !options.column) {
        found = columns_where(first, [&](std::size_t column) {
            return column != key && std::ranges::any_of(data.rows, [&](const row& each) {
                       return !each.cell(column).empty();
                   });
        });
    }
    if (found.size() != 1) {
        first.reject(found.empty() ? "there is no column of values beside the words"
                                   : "the row is ambiguous: choose the values from " + headings_of(first) +
                                         " with --column, by name or by number");
    }
    return found[0];
}

/// Any row of text could be an entry, so none that has the header's shape is passed over in silence.
void check_other_rows(sheet& data, std::string_view text, std::size_t key) {
    const std::size_t top = data.header ? data.header->line : 0;
    data.rows.clear();
    for (row& each : split_rows(text, data.separator)) {
        if (each.is_comment || each.line == top) {
            continue;
        }
        if (data.header && each.line < top && each.cell(key) == data.header->cell(key) &&
            each.cells.size() > 1) {
            each.reject("the header is ambiguous: it may be this row or line " + std::to_string(top) +
                        "; give its column another heading");
        } else if (data.header && each.line > top && each.cells == data.header->cells) {
            data.doubt(each, "the row repeats the header; remove it");
        }
        if (each.line > top) {
            data.rows.push_back(std::move(each)); // with any whose word is "#"
        }
    }
}

/// A chip compares bytes, and an accent that is stored apart from its letter looks the same but is not.
void check_composed(const sheet& data, std::size_t column) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const form = icu::Normalizer2::getNFCInstance(status);
    for (const row& each : data.rows) {
        if (form == nullptr || form->isNormalizedUTF8(each.cell(column), status) == 0) {
            data.doubt(
                each,
                in_quotes(each.cell(column)) +
                    " is ambiguous: its letters are usually other bytes; save it in Unicode's form NFC");
        }
    }
}

std::vector<std::string> words_in(const sheet& data, std::size_t key) {
    check_composed(data, key);
    std::map<std::string_view, std::size_t> lines;
    std::vector<std::string> words;
    std::size_t bytes = 0;
    for (const row& each : data.rows) {
        const std::string_view word = each.cell(key);
        if (word.empty()) {
            each.reject("the word is missing");
        } else if (const auto [earlier, is_new] = lines.emplace(word, each.line); !is_new) {
            each.reject("the word " + in_quotes(word) + " is given twice; it is also on line " +
                        std::to_string(earlier->second));
        }
        require_at_most(word.size(), most_word_bytes,
                        "line " + std::to_string(each.line) + ": the word is too long", " bytes");
        require_at_most(bytes += word.size(), most_key_bytes, "the words are too long together", " bytes");
        words.emplace_back(word);
    }
    return words;
}

/// A column is numbers if any cell is one, or if most start like one, as "25%" and "0x0A" do.
bool holds_numbers(const sheet& data, std::size_t column) {
    const auto count = [&](bool (*fits)(std::string_view)) {
        return std::ranges::count_if(data.rows, [&](const row& each) { return fits(each.cell(column)); });
    };
    return count(is_decimal) != 0 || 2 * count(is_figure) > std::ssize(data.rows);
}

value_column numbers_beside(const sheet& data, std::size_t key, std::size_t column,
                            const word_options& options) {
    const number_column values{column, "value"};
    for (const row& each : data.rows) {
        const std::string_view cell = each.cell(column);
        if (!is_decimal(cell)) {
            reject_cell(
                each, values,
                !data.header && &each == data.rows.data()
                    ? "is not a number; if this row is the header, give --key its heading"
                    : "is not a plain number; correct it, or give --text to store the column as text");
        } else if (cell.size() > 1 && cell[0] == '0' && all_digits(cell)) {
            data.doubt(each, in_quotes(cell) +
                                 " is ambiguous: as a number it loses its zeros; give --text to keep them");
        }
    }
    check_split_numbers(data, column, key);
    // Values such as 0, 1, 2, 3 end in their sum, so only the words can show a total.
    check_totals(data, key, {std::vector<std::int64_t>(data.rows.size())});
    return numbers_of(data, number_reader(data, {values}), values, options.decimals, "--decimals");
}

std::vector<std::string> texts_in(const sheet& data, std::size_t column) {
    if (!data.header) {
        data.doubt(data.rows[0],
                   "the row is ambiguous: it may be a header or the first word; give --key its heading");
    }
    check_composed(data, column);
    std::vector<std::string> texts;
    for (const row& each : data.rows) {
        if (texts.emplace_back(each.cell(column)).empty()) {
            data.doubt(each,
                       "the value is missing, so the row may be a note; fill it in, start it with '# '");
        }
    }
    return texts;
}

} // namespace

word_file parse_words(std::string_view text, const word_options& options) {
    const std::string named = is_place(options.key) ? options.column.value_or("1") : options.key;
    sheet data{is_place(named) ? std::nullopt : header_naming(text, named), options.as_written};
    data.read(text, most_words, "words");
    const std::size_t key = column_for(data, options.key);
    const std::size_t column = value_column_beside(data, key, options);
    if (data.header && !options.column && is_decimal(data.header->cell(column))) {
        data.doubt(*data.header, "the row is ambiguous: it may be the header or a word with its value; with "
                                 "no header give --key a number");
    }
    check_other_rows(data, text, key);
    word_file file{words_in(data, key), {}, {}};
    if (options.decimals || (!options.as_text && holds_numbers(data, column))) {
        file.numbers = numbers_beside(data, key, column, options);
    } else {
        file.texts = texts_in(data, column);
    }
    return file;
}

} // namespace cli
