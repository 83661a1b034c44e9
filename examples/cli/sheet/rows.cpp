#include "rows.hpp"

#include <csv.h>

#include <memory>

namespace cli {
namespace {

struct collector {
    char separator;
    row found{};
    bool ended = false;

    /// Between spaces, the unit of "Temp (deg C)" belongs to its heading.
    [[nodiscard]] bool continues_heading(std::string_view cell) const {
        const std::string_view last = found.cell(found.width - 1);
        const std::size_t bracket = last.find_last_of("()[]");
        return !last.empty() && !is_decimal(last) &&
               (cell[0] == '(' || cell[0] == '[' ||
                (bracket < last.size() && (last[bracket] == '(' || last[bracket] == '[')));
    }

    void take(std::string_view cell) {
        if (separator == ' ' && !cell.empty() && continues_heading(cell)) {
            found.cells.back().append(" ").append(cell);
        } else if (cell.empty() || found.width > most_cells) {
            found.width += separator == ' ' && cell.empty() ? 0U : 1U;
        } else {
            found.cells.resize(found.width++);
            found.cells.emplace_back(cell);
        }
    }
};

std::string_view first_line(std::string_view text) {
    return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

/// Nothing if a quote in the row is not properly closed.
std::optional<row> first_row(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> release(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 65536);
    const auto take_cell = [](void* bytes, std::size_t size, void* state) {
        static_cast<collector*>(state)->take(without_blanks({static_cast<const char*>(bytes), size}));
    };
    const auto end_row = [](int /*letter*/, void* state) { static_cast<collector*>(state)->ended = true; };
    collector state{separator};
    for (std::size_t end = 0; end != text.size() && csv_error(&parser) == CSV_SUCCESS;) {
        std::string line(first_line(text.substr(end)));
        end += line.size();
        line += line.ends_with('\n') ? "" : "\n";
        std::ranges::replace(line, '\t', separator == ' ' ? ' ' : '\t');
        if (csv_parse(&parser, line.data(), line.size(), take_cell, end_row, &state) == line.size() &&
            state.ended) {
            require_at_most(state.found.width, most_cells, "a line has too many values");
            state.found.written = text.substr(0, end);
            return std::move(state.found);
        }
        // A lone quote, as in 5" whip, is harmless within a line. Across lines it would swallow rows.
        csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT);
    }
    return csv_error(&parser) == CSV_ENOMEM ? throw std::bad_alloc() : std::nullopt;
}

} // namespace

std::vector<row> split_rows(std::string_view text, char separator, std::optional<std::size_t> sample) {
    std::vector<row> rows;
    bool after_blank_row = false;
    for (std::size_t line = 1; !text.empty() && rows.size() != sample;) {
        const std::string_view start = without_blanks(first_line(text));
        // Excel's note of the separator, and Markdown's fence.
        const bool markup = start.starts_with("sep=") || start.starts_with("```");
        std::optional<row> next = markup ? std::nullopt : first_row(text, separator);
        if (!next && !markup && !start.starts_with("# ")) {
            if (sample) {
                break;
            }
            refuse("line " + std::to_string(line) + ": a quote is not closed");
        }
        const std::string_view written = next ? next->written : first_line(text);
        if (next && !next->cells.empty()) {
            // A spreadsheet saves a comment again as "# a, b", but beside a number that is a label.
            const bool marked =
                next->cells[0].starts_with("# ") || (next->cells[0] == "#" && next->cells.size() == 1);
            next->is_comment =
                start.starts_with("# ") ? !next->cells[0].empty() : marked && next->count_numbers() == 0;
            if (separator == ' ' && next->cells[0] == "#" && next->width > 1) {
                next->cells.erase(next->cells.begin());
                --next->width;
            }
            next->line = line;
            next->after_blank_row = after_blank_row;
            after_blank_row = after_blank_row && next->is_comment;
            rows.push_back(std::move(*next));
        } else {
            after_blank_row = after_blank_row || next;
        }
        line += static_cast<std::size_t>(std::ranges::count(written, '\n'));
        text.remove_prefix(written.size());
    }
    return rows;
}

} // namespace cli
