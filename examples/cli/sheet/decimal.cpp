#include "decimal.hpp"

#include "csv_rows.hpp"

#include <algorithm>
#include <charconv>

namespace cli {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr auto nowhere = std::string_view::npos;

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

std::optional<std::int64_t> exponent_of(std::string_view text) {
    const bool negative = take(text, {"-", "+"}) == "-";
    if (text.empty() || !all_digits(text)) {
        return std::nullopt;
    }
    // A power that does not fit stays too large to be accepted.
    std::int32_t size = INT32_MAX;
    std::from_chars(text.data(), text.data() + text.size(), size);
    return negative ? -size : size;
}

/// Removes what surrounds the digits, and notes it in `number`.
void take_signs(std::string_view& text, decimal& number) {
    // Accountants put a negative amount in brackets.
    const bool bracketed = text.size() > 2 && text.starts_with('(') && text.ends_with(')');
    text = bracketed ? text.substr(1, text.size() - 2) : text;
    const std::string_view outer = take(text, {"-", "\u2212"});
    number.currency = take_currency(text);
    const std::string_view inner = take(text, {"-", "+"});
    number.negative = bracketed || !outer.empty() || inner == "-";
    number.is_bare = !bracketed && number.currency.empty() && (outer.empty() || inner.empty());
}

} // namespace

std::optional<decimal> parse_decimal(std::string_view text, char mark) {
    decimal number;
    take_signs(text, number);
    const std::size_t power_at = text.find_first_of("eE");
    const auto exponent = power_at == nowhere ? 0 : exponent_of(text.substr(power_at + 1));
    text = text.substr(0, power_at);
    const std::size_t mark_at = text.find(mark);
    const std::string_view fraction = mark_at == nowhere ? std::string_view() : text.substr(mark_at + 1);
    const char* const group_mark = mark == '.' ? "," : ".";
    const auto whole = ungrouped(text.substr(0, mark_at), power_at == nowhere ? group_mark : " ");
    if (!exponent || !whole || !all_digits(fraction) || (whole->empty() && fraction.empty())) {
        return std::nullopt;
    }
    number.written_places = fraction.size();
    number.is_bare = number.is_bare && power_at == nowhere && !whole->empty() &&
                     *whole == text.substr(0, mark_at) && !text.ends_with(mark);
    const std::string all = *whole + std::string(fraction);
    const std::size_t first = all.find_first_not_of('0');
    if (first == nowhere) {
        number.negative = false;
        return number;
    }
    const std::size_t end = all.find_last_not_of('0') + 1;
    number.digits = all.substr(first, end - first);
    number.exponent =
        *exponent + static_cast<std::int64_t>(all.size() - end) - static_cast<std::int64_t>(fraction.size());
    return number;
}

bool is_decimal(std::string_view text) {
    return parse_decimal(text, '.') || parse_decimal(text, ',');
}

std::optional<std::int64_t> decimal::scaled(unsigned places) const {
    const std::int64_t zeros = std::min<std::int64_t>(exponent + places, 20);
    if (zeros < 0) {
        return std::nullopt;
    }
    const std::string whole =
        (negative ? "-0" : "0") + digits + std::string(static_cast<std::size_t>(zeros), '0');
    std::int64_t value = 0;
    if (std::from_chars(whole.data(), whole.data() + whole.size(), value).ec != std::errc{}) {
        return std::nullopt;
    }
    return value;
}

std::string decimal_text(std::string digits, unsigned decimals) {
    digits.insert(0, decimals + 1, '0');
    digits.insert(digits.size() - decimals, 1, '.');
    digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

} // namespace cli
