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
    csv_rows found;
    csv_row row;
    bool row_ended = true;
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
    collector& all = *static_cast<collector*>(state);
    if (csv_row row = std::exchange(all.row, {}); !row.cells.empty()) {
        all.found.rows.push_back(std::move(row));
    }
    all.row_ended = true;
}

} // namespace

csv_rows split_rows(std::string_view text, char separator, std::size_t most) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> release(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 65536);
    collector all;
    for (std::size_t line = 1; !text.empty() && all.found.rows.size() != most; ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string piece = std::string(text.substr(0, end)) + '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
        // A stray quote, as in 5" whip, is harmless within a line. Across lines it would swallow rows.
        const bool new_row = std::exchange(all.row_ended, false);
        csv_set_opts(&parser, new_row ? CSV_REPALL_NL : CSV_REPALL_NL | CSV_STRICT);
        all.row.line = new_row ? line : all.row.line;
        if (csv_parse(&parser, piece.data(), piece.size(), take_cell, end_row, &all) != piece.size()) {
            if (csv_error(&parser) != CSV_EPARSE) {
                throw std::bad_alloc();
            }
            break;
        }
    }
    if (!all.row_ended) {
        all.found.open_quote = all.row.line;
    }
    return std::move(all.found);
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

void reject_line(std::size_t line, const std::string& cause) {
    throw failure(status::bad_input, "line " + std::to_string(line) + ": " + cause);
}

} // namespace cli
