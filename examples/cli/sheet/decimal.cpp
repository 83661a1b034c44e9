#include "decimal.hpp"

#include <algorithm>
#include <charconv>

namespace cli {
namespace {

constexpr std::string_view numerals = "0123456789";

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

} // namespace

std::optional<decimal> parse_decimal(std::string_view text, char mark) {
    decimal number;
    // Accountants put a negative amount in brackets, and data sheets print a dash for the minus sign.
    const bool bracketed = text.size() > 2 && text.starts_with('(') && text.ends_with(')');
    text = bracketed ? text.substr(1, text.size() - 2) : text;
    std::string_view sign = take(text, {"-", "\u2212", "\u2013"});
    number.currency = take_currency(text);
    sign = sign.empty() ? take(text, {"-", "+"}) : sign;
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
    number.is_bare = !bracketed && number.currency.empty() && power_at == nowhere && !whole->empty() &&
                     *whole == text.substr(0, mark_at) && !text.ends_with(mark);
    const std::string all = *whole + std::string(fraction);
    const std::size_t first = all.find_first_not_of('0');
    if (first == nowhere) {
        return number;
    }
    const std::size_t end = all.find_last_not_of('0') + 1;
    number.negative = bracketed || (!sign.empty() && sign != "+");
    number.digits = all.substr(first, end - first);
    number.exponent =
        *exponent + static_cast<std::int64_t>(all.size() - end) - static_cast<std::int64_t>(fraction.size());
    return number;
}

bool is_decimal(std::string_view text) {
    return parse_decimal(text, '.') || parse_decimal(text, ',');
}

std::optional<std::int64_t> decimal::scaled(std::int64_t places, bool rounded) const {
    const std::int64_t kept = std::clamp<std::int64_t>(std::ssize(digits) + exponent + places, -1, 20);
    std::string whole = (negative ? "-00" : "000") + digits;
    whole.resize(static_cast<std::size_t>(kept + 4), '0');
    const std::int64_t carry = !rounded || whole.back() < '5' ? 0 : negative ? -1 : 1;
    std::int64_t value = 0;
    const bool fits = std::from_chars(whole.data(), &whole.back(), value).ec == std::errc{};
    return fits && !__builtin_add_overflow(value, carry, &value) ? std::optional(value) : std::nullopt;
}

std::string decimal_text(std::string digits, unsigned decimals) {
    digits.insert(0, decimals + 1, '0');
    digits.insert(digits.size() - decimals, 1, '.');
    digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

std::string_view without_blanks(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\n", "\u00A0", "\u202F", "\u200B", "\uFEFF"}) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

} // namespace cli
