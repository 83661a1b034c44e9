#include "csv_rows.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

namespace cli {
namespace {

struct collector {
    csv_row row;
    bool row_ended = false;
};

void take_cell(void* bytes, std::size_t size, void* state) {
    csv_row& row = static_cast<collector*>(state)->row;
    const std::string_view cell = without_blanks({static_cast<const char*>(bytes), size});
    if (!cell.empty()) {
        row.cells.resize(row.width);
        row.cells.emplace_back(cell);
    }
    ++row.width;
}

void end_row(int /*letter*/, void* state) {
    static_cast<collector*>(state)->row_ended = true;
}

std::string_view first_line(std::string_view text) {
    return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

bool starts_comment(std::string_view line) {
    return without_blanks(line).starts_with("# ");
}

/// Nothing if a quote in the row is not properly closed.
std::optional<csv_row> first_row(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> release(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 65536);
    collector found;
    for (std::size_t end = 0; end != text.size();) {
        std::string line(first_line(text.substr(end)));
        end += line.size();
        line += line.ends_with('\n') ? "" : "\n";
        if (csv_parse(&parser, line.data(), line.size(), take_cell, end_row, &found) != line.size()) {
            if (csv_error(&parser) != CSV_EPARSE) {
                throw std::bad_alloc();
            }
            break;
        }
        if (found.row_ended) {
            found.row.written = text.substr(0, end);
            return std::move(found.row);
        }
        // A lone quote, as in 5" whip, is harmless within a line. Across lines it would swallow rows.
        csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT);
    }
    return std::nullopt;
}

} // namespace

bool csv_row::is_comment() const {
    return !cells[0].empty() && starts_comment(written);
}

csv_rows split_rows(std::string_view text, char separator, std::size_t most) {
    csv_rows found;
    bool after_blank_row = false;
    for (std::size_t line = 1; !text.empty() && found.rows.size() != most;) {
        std::optional<csv_row> row = first_row(text, separator);
        const std::string_view written = row ? row->written : first_line(text);
        if (!row && !starts_comment(written)) {
            found.open_quote = line;
            break;
        }
        if (row && row->cells.empty()) {
            after_blank_row = true;
        } else if (row) {
            row->line = line;
            row->after_blank_row = after_blank_row;
            after_blank_row = after_blank_row && row->is_comment();
            found.rows.push_back(std::move(*row));
        }
        line += static_cast<std::size_t>(std::ranges::count(written, '\n'));
        text.remove_prefix(written.size());
    }
    return found;
}

std::string_view without_blanks(std::string_view text) {
    constexpr std::array<std::string_view, 7> blanks{" ", "\t", "\n", "\u00A0", "\u202F", "\u200B", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string on_line(std::size_t line, const std::string& text) {
    return "line " + std::to_string(line) + ": " + text;
}

void reject_line(std::size_t line, const std::string& cause) {
    throw failure(status::bad_input, on_line(line, cause));
}

} // namespace cli
