// The rows of data in a text: a table with or without a header, or a list of numbers.
#pragma once

#include "header.hpp"
#include "text.hpp"

namespace cli {

/// A column that a reader takes, and what to call its cells in messages.
struct number_column {
    std::size_t index = 0;
    std::string name;
};

/// Rows refer to the text that they were read from. A list along one line becomes a row for each number.
struct sheet {
    std::optional<header_row> header;
    bool as_written = false; ///< the user has settled every doubt
    std::vector<row> rows{};
    char separator = ',';

    [[nodiscard]] const row& first_row() const { return header ? *header : rows[0]; }

    /// Refuses a row that may have been meant in another way than it is written.
    void doubt(const row& where, const std::string& cause) const {
        if (!as_written) {
            where.reject(cause + ", or give --as-written");
        }
    }

    /// Whether each row, though parted at spaces, also spells one number.
    [[nodiscard]] bool spaces_may_group_thousands() const;

    /// Fills `rows` from below the header. One of a single cell is dropped as a title if the rows have
    /// several numbers, or the reader `wants_columns`. `noun` is what a row stands for.
    void read(std::string_view text, std::size_t most_rows, const std::string& noun,
              bool wants_columns = false);
};

/// Whether a brace or bracket opens a list of numbers, as in C or JSON.
bool holds_array(std::string_view text);

/// `parse` of the file's text, with the file's name in any message.
auto parse_file(const std::string& path, std::size_t most_bytes, const auto& parse, const auto& options) {
    std::string text;
    try {
        return parse(text = decoded(read_file(path, most_bytes)), options);
    } catch (const failure& problem) {
        const char* const advice = holds_array(text)
                                       ? ". This looks like an array in source code or JSON: keep only its "
                                         "numbers, in decimal, on one line or one on each"
                                       : "";
        throw failure(problem.code,
                      (path == "-" ? "standard input" : in_quotes(path)) + ": " + problem.what() + advice);
    }
}

// Checks for rows that are not what they seem. Each calls `doubt`.

/// A number such as 1,200 with no quotes has become two cells, at or before the column `last`.
void check_split_numbers(const sheet& data, std::size_t last, std::optional<std::size_t> labels = {});

/// A row is a total or a mean. Each of `columns` has a number for every row.
void check_totals(const sheet& data, std::optional<std::size_t> labels,
                  const std::vector<std::vector<std::int64_t>>& columns);

/// In one column, a blank row is the same text as an empty cell.
void check_blank_rows(const sheet& data, const std::string& name);

} // namespace cli
