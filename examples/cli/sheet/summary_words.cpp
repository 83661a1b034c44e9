#include "summary_words.hpp"

#include "csv_rows.hpp"

#include <algorithm>
#include <utility>

namespace cli {
namespace {

// ASCII letters are in lower case. Other letters are listed in each case that is usual.
constexpr std::string_view total_words =
    "grand total|total|totals|subtotal|sum|summe|gesamt|gesamtsumme|gesamtergebnis|insgesamt|zwischensumme|"
    "ergebnis|somme|totaux|totale|somma|suma|soma|totaal|som|summa|totalt|i alt|samtals|yhteensä|yhteensÄ|"
    "kokku|kopā|viso|razem|ogółem|łącznie|Łącznie|celkem|součet|spolu|összesen|Összesen|ukupno|skupaj|"
    "toplam|jumlah|tổng|итого|Итого|ИТОГО|итог|Итог|всего|Всего|ВСЕГО|сумма|Сумма|СУММА|разом|Разом|"
    "всього|Всього|общо|Общо|σύνολο|Σύνολο|ΣΥΝΟΛΟ|المجموع|الإجمالي|مجموع|סה\"כ|סה״כ|סך הכל|कुल|รวม|"
    "合计|总计|小计|总和|合計|總計|総計|小計|합계|총계|소계|Σ|∑";

constexpr std::string_view mean_words =
    "average|mean|avg|mittelwert|durchschnitt|moyenne|promedio|média|gemiddelde|medelvärde|gennemsnit|"
    "keskiarvo|średnia|Średnia|průměr|átlag|Átlag|ortalama|среднее|Среднее|平均|평균";

bool is_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

bool has_word(std::string_view text, std::string_view word) {
    const std::size_t start = text.find(word);
    const std::size_t end = start + word.size();
    return start != std::string_view::npos && (start == 0 || !is_letter(text[start - 1])) &&
           (end == text.size() || !is_letter(text[end]));
}

} // namespace

summary_name summary_named_by(std::string_view text) {
    std::string name = lower_case(text);
    name.erase(name.find_last_not_of(": ") + 1);
    summary_name found;
    for (auto [words, kind] :
         {std::pair{total_words, summary::total}, std::pair{mean_words, summary::mean}}) {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find('|'));
            words.remove_prefix(std::min(word.size() + 1, words.size()));
            if (name == word) {
                return {kind, true};
            }
            // "Above average" is a grade, and "Average price" a mean.
            if (has_word(name, word) && (kind == summary::total || name.starts_with(word))) {
                found.kind = kind;
            }
        }
    }
    return found;
}

} // namespace cli
