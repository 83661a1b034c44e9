// Rows that are not what they seem.
#include "sheet.hpp"

namespace cli {
namespace {

/// Two cells that are written as one number: thousands up to `last`, or a decimal comma there. Else empty.
std::string split_number(const row& each, std::size_t last) {
    for (std::size_t column = last + 1; column-- != 0;) {
        std::string both = std::string(each.cell(column)).append(",").append(each.cell(column + 1));
        if (both.front() != ',' && both.back() != ',' &&
            (column == last ? is_decimal(both) : parse_decimal(both, '.').has_value()) &&
            each.written.find(both) != nowhere) {
            return both;
        }
    }
    return "";
}

// Among labels that are all words, nothing but its meaning tells "Total" from "High". Case is folded.
constexpr std::string_view total_words =
    "|total|totals|subtotal|sum|summe|gesamt|gesamtsumme|gesamtergebnis|insgesamt|zwischensumme|ergebnis|"
    "somme|totaux|totale|somma|suma|soma|totaal|som|summa|totalt|i alt|samtals|yhteensä|kokku|kopā|viso|"
    "razem|ogółem|łącznie|celkem|součet|spolu|összesen|ukupno|skupaj|toplam|jumlah|tổng|итого|итог|всего|"
    "сумма|разом|всього|общо|σύνολο|συνολο|المجموع|الإجمالي|مجموع|סה\"כ|סה״כ|סך הכל|कुल|รวม|合计|总计|小计|"
    "总和|合計|總計|総計|小計|합계|총계|소계|∑|";
constexpr std::string_view mean_words =
    "|average|mean|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde|medelvärde|gennemsnit|"
    "keskiarvo|średnia|průměr|átlag|ortalama|среднее|平均|평균|";

enum class summary_name : char { none, possible, plain };

/// "Total:" is plain. "Total cost", "Grand total" and "Average" may name a level.
summary_name summary_named_by(std::string_view label) {
    if (is_decimal(label)) {
        return summary_name::none;
    }
    const auto among = [](std::string_view words, const std::string& word) {
        return words.find('|' + word + '|') != nowhere;
    };
    const std::string name = heading_of(label.substr(0, label.find_last_not_of(": ") + 1)).name;
    const std::string first = name.substr(0, name.find(' '));
    const bool possible = among(total_words, first) || among(mean_words, first) ||
                          among(total_words, name.substr(name.rfind(' ') + 1));
    return among(total_words, name) ? summary_name::plain
           : possible               ? summary_name::possible
                                    : summary_name::none;
}

/// Whether the last of the first `count` numbers is the sum of the others. A sheet adds before it rounds,
/// which may leave half a unit for each, but is not taken to leave over 1%.
bool ends_in_sum(const std::vector<std::int64_t>& values, std::size_t count, bool rounded) {
    std::uint64_t sum = 0; // modulo 2^64, so negative numbers serve too
    for (std::size_t i = 0; i + 1 != count; ++i) {
        sum += static_cast<std::uint64_t>(values[i]);
    }
    const std::uint64_t slack =
        rounded ? std::min<std::uint64_t>((count - 1) / 2, std::min(sum, 0 - sum) / 100) : 0;
    return sum != 0 && sum + slack - static_cast<std::uint64_t>(values[count - 1]) <= 2 * slack;
}

} // namespace

void check_split_numbers(const sheet& data, std::size_t last, std::optional<std::size_t> labels) {
    if (!data.header || data.header->width == 1 || data.separator != ',') {
        return;
    }
    const row& header = *data.header;
    const auto any_row = [&](const auto& fits) { return std::ranges::any_of(data.rows, fits); };
    // Not meant for numbers, and a split would explain each one that is there. "Price, EUR" may be one
    // heading.
    const column_list stray = columns_where(header, [&](std::size_t column) {
        return column > last && column != labels && !any_row([&](const row& each) {
                   return is_decimal(each.cell(column)) && split_number(each, last).empty();
               }) &&
               (header.cell(column).empty() || (header.width == 2 && header.written.find(", ") != nowhere) ||
                any_row([&](const row& each) { return each.width <= column || is_word(each.cell(column)); }));
    });
    const bool a_row_fits = any_row([&](const row& each) { return each.width <= header.width; });
    for (const row& each : data.rows) {
        const bool out_of_place =
            (a_row_fits && each.width > header.width) || each.cell(last + 1) == "000" ||
            std::ranges::any_of(stray, [&](std::size_t column) { return is_decimal(each.cell(column)); });
        if (const std::string split = out_of_place ? split_number(each, last) : ""; !split.empty()) {
            data.doubt(each,
                       in_quotes(split) +
                           " is ambiguous: it may be one number or two cells; quote the number or each cell");
        }
    }
}

void check_totals(const sheet& data, std::optional<std::size_t> labels,
                  const std::vector<std::vector<std::int64_t>>& columns) {
    const std::vector<row>& rows = data.rows;
    const std::size_t count = rows.size();
    const auto sums_up = [&](std::size_t first_rows, bool rounded) {
        return std::ranges::all_of(
            columns, [&](const auto& values) { return ends_in_sum(values, first_rows, rounded); });
    };
    for (std::size_t i = 0; i != count; ++i) {
        for (std::size_t column = 0; column != rows[i].cells.size(); ++column) {
            const std::string& cell = rows[i].cells[column];
            const auto name = column == 0 || labels.value_or(column) == column ? summary_named_by(cell)
                                                                               : summary_name::none;
            // In "sum 8", "sum 16" the word tells nothing, and nor does it in "Low", "Average", "High".
            if (name == summary_name::plain ||
                (name == summary_name::possible &&
                 summary_named_by(rows[i == 0 ? count - 1 : 0].cell(column)) == summary_name::none &&
                 (i == 0 || i + 1 == count || (i > 1 && sums_up(i + 1, true))))) {
                data.doubt(rows[i],
                           in_quotes(cell) + " looks like a summary of the other rows; remove the row");
            }
        }
    }
    if (count < 3 || rows[0].line == rows.back().line) {
        return;
    }
    // Any list may end in its sum by chance, as 1, 2, 3 does, or by design, as 1, 1, 2, 4 does.
    const auto label_of = [&](const row& each) { return opening_of(labels ? each.cell(*labels) : "a"); };
    const bool set_apart = label_of(rows.back()) != label_of(rows[count - 2]) ||
                           (rows.back().after_blank_row && !rows[count - 2].after_blank_row);
    if (set_apart ? sums_up(count, true)
                  : count > 3 && label_of(rows.back()) != opening::figure && sums_up(count, false) &&
                        !sums_up(count - 1, false)) {
        data.doubt(rows.back(), "the row looks like a summary, as it is the sum of those above; remove it");
    }
}

void check_blank_rows(const sheet& data, const std::string& name) {
    // Above a bare list or a comment a blank row is a margin, and between all rows it is spacing.
    const bool headed = data.header && std::find(data.header->written.begin(), data.rows[0].written.begin(),
                                                 '#') == data.rows[0].written.begin();
    const auto first = data.rows.begin() + (headed ? 0 : 1);
    const auto after_blank = std::find_if(first, data.rows.end(), std::mem_fn(&row::after_blank_row));
    if (data.first_row().width == 1 && after_blank != data.rows.end() &&
        !std::all_of(first, data.rows.end(), std::mem_fn(&row::after_blank_row))) {
        data.doubt(*after_blank,
                   "the blank row above may be a missing " + name + "; fill it in or remove it");
    }
}

} // namespace cli
