#include "decimal.hpp"

#include "csv_rows.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace cli {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr auto nowhere = std::string_view::npos;

/// digits * 10^exponent, with no zeros at either end of the digits; 0 has none.
struct exact_number {
    std::string digits;
    std::int64_t exponent = 0;

    bool operator==(const exact_number&) const = default;
};

/// The two ways to read a price, of which at least one is possible.
struct readings {
    std::optional<exact_number> with_point;
    std::optional<exact_number> with_comma;
    std::string_view currency;
};

[[noreturn]] void reject(const written_price& price, const std::string& cause) {
    reject_line(price.line, "the " + price.column + ' ' + quoted(price.text) + ' ' + cause);
}

bool all_digits(std::string_view text) {
    return text.find_first_not_of(numerals) == nowhere;
}

/// Removes the first of `choices` that `text` starts with, and returns it.
std::string_view take(std::string_view& text, std::initializer_list<std::string_view> choices) {
    for (const std::string_view each : choices) {
        if (text.starts_with(each)) {
            text.remove_prefix(each.size());
            return each;
        }
    }
    return {};
}

std::string_view take_currency(std::string_view& text) {
    for (const std::string_view sign : {"$", "\u20AC", "\u00A3", "\u00A5"}) {
        if (text.starts_with(sign) || text.ends_with(sign)) {
            text = without_blanks(
                text.substr(text.starts_with(sign) ? sign.size() : 0, text.size() - sign.size()));
            return sign;
        }
    }
    return {};
}

/// The digits of a whole number that may be in groups of three.
std::optional<std::string> ungrouped(std::string_view text, std::string_view group_mark) {
    const std::size_t lead = std::min(text.find_first_not_of(numerals), text.size());
    std::string whole(text.substr(0, lead));
    text.remove_prefix(lead);
    if (!text.empty() && (lead == 0 || lead > 3 || whole[0] == '0')) {
        return std::nullopt;
    }
    for (; !text.empty(); text.remove_prefix(3)) {
        if (take(text, {group_mark, " ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"}).empty() ||
            text.size() < 3 || !all_digits(text.substr(0, 3))) {
            return std::nullopt;
        }
        whole += text.substr(0, 3);
    }
    return whole;
}

std::optional<exact_number> read_with(std::string_view text, char mark) {
    exact_number number;
    const std::size_t power_at = text.find_first_of("eE");
    if (power_at != nowhere) {
        std::string_view power = text.substr(power_at + 1);
        const bool negative = take(power, {"-", "+"}) == "-";
        if (power.empty() || !all_digits(power)) {
            return std::nullopt;
        }
        // A power that does not fit stays too large to be accepted.
        std::int32_t size = INT32_MAX;
        std::from_chars(power.data(), power.data() + power.size(), size);
        number.exponent = negative ? -size : size;
        text = text.substr(0, power_at);
    }
    const std::size_t mark_at = text.find(mark);
    const std::string_view fraction = mark_at == nowhere ? std::string_view() : text.substr(mark_at + 1);
    const auto whole = ungrouped(text.substr(0, mark_at), power_at != nowhere ? " "
                                                          : mark == '.'       ? ","
                                                                              : ".");
    if (!whole || !all_digits(fraction) || (whole->empty() && fraction.empty())) {
        return std::nullopt;
    }
    const std::string all = *whole + std::string(fraction);
    const std::size_t first = all.find_first_not_of('0');
    if (first == nowhere) {
        return exact_number{};
    }
    const std::size_t end = all.find_last_not_of('0') + 1;
    number.digits = all.substr(first, end - first);
    number.exponent +=
        static_cast<std::int64_t>(all.size() - end) - static_cast<std::int64_t>(fraction.size());
    return number;
}

readings read(const written_price& price) {
    if (price.text.empty()) {
        reject_line(price.line, "the " + price.column + " is missing");
    }
    std::string_view text = price.text;
    // Accountants put a negative amount in brackets.
    const bool bracketed = text.size() > 2 && text.starts_with('(') && text.ends_with(')');
    text = bracketed ? text.substr(1, text.size() - 2) : text;
    bool negative = !take(text, {"-", "\u2212"}).empty() || bracketed;
    const std::string_view currency = take_currency(text);
    negative = take(text, {"-", "+"}) == "-" || negative;
    readings found{read_with(text, '.'), read_with(text, ','), currency};
    if (!found.with_point && !found.with_comma) {
        reject(price, "is not a number");
    }
    if (negative && found.with_point != exact_number{} && found.with_comma != exact_number{}) {
        reject(price, "is negative");
    }
    return found;
}

/// Keeps the first price that shows something, and rejects a later one that shows otherwise.
struct agreement {
    const written_price* first = nullptr;
    std::string_view shown;

    void note(const written_price& price, std::string_view value, const std::string& what) {
        if (first == nullptr) {
            *this = {&price, value};
        } else if (value != shown) {
            reject(price, "is ambiguous: its " + what + " differs from that of " + quoted(first->text) +
                              " on line " + std::to_string(first->line));
        }
    }
};

exact_number chosen(const written_price& price, const readings& both, std::string_view mark,
                    char usual_mark) {
    if (mark.empty() && both.with_point != both.with_comma && price.text.find(usual_mark) == nowhere) {
        reject(
            price,
            "is ambiguous: if the mark groups thousands remove it, and if it is decimal add a 0 at the end");
    }
    const bool comma = mark.empty() ? usual_mark == ',' : mark == ",";
    return (comma ? both.with_comma : both.with_point).value_or(exact_number{});
}

} // namespace

scaled_prices scale_prices(const std::vector<written_price>& prices, char usual_mark) {
    std::vector<readings> all;
    agreement mark;
    agreement currency;
    for (const written_price& price : prices) {
        const readings& both = all.emplace_back(read(price));
        if (!both.with_point || !both.with_comma) {
            mark.note(price, both.with_point ? "." : ",", "decimal mark");
        }
        if (!both.currency.empty()) {
            currency.note(price, both.currency, "currency");
        }
    }
    scaled_prices scaled;
    std::vector<exact_number> numbers;
    for (std::size_t i = 0; i != prices.size(); ++i) {
        const std::int64_t decimals =
            -numbers.emplace_back(chosen(prices[i], all[i], mark.shown, usual_mark)).exponent;
        if (decimals > most_decimals) {
            reject(prices[i],
                   "overflows: it has more than " + std::to_string(most_decimals) + " decimal places");
        }
        scaled.decimals = static_cast<unsigned>(std::max<std::int64_t>(scaled.decimals, decimals));
    }
    for (std::size_t i = 0; i != prices.size(); ++i) {
        const auto zeros =
            static_cast<std::size_t>(std::min<std::int64_t>(numbers[i].exponent + scaled.decimals, 20));
        const std::string whole = '0' + numbers[i].digits + std::string(zeros, '0');
        std::int64_t value = 0;
        if (std::from_chars(whole.data(), whole.data() + whole.size(), value).ec != std::errc{}) {
            reject(prices[i], "is too large: with the file's " + std::to_string(scaled.decimals) +
                                  " decimal places it overflows 2^63 - 1");
        }
        scaled.values.push_back(static_cast<std::uint64_t>(value));
    }
    return scaled;
}

std::string decimal_text(std::string digits, unsigned decimals) {
    digits.insert(0, decimals + 1, '0');
    digits.insert(digits.size() - decimals, 1, '.');
    digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

} // namespace cli
