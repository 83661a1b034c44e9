// What the user asked for: the options of one subcommand, as text until they are read.
#pragma once

#include "failure.hpp"
#include "sheet/decimal.hpp"

#include <charconv>
#include <map>
#include <vector>

namespace cli {

/// A decimal number from 0 to 2^64 - 1; `subject` names it in messages.
inline std::uint64_t parse_number(std::string_view text, const std::string& subject) {
    const std::string_view number = without_blanks(text);
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    std::uint64_t value = 0;
    if (digits.empty() || !all_digits(digits)) {
        refuse(subject + " must be a whole number, not " + in_quotes(text));
    } else if (digits != number) {
        refuse(subject + " must not be negative, but is " + in_quotes(text));
    } else if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{}) {
        refuse(subject + " is too large: " + in_quotes(text) + " does not fit in 64 bits");
    }
    return value;
}

struct request {
    /// Keyed as typed ("--moves"), and the positional one by its name ("N").
    std::map<std::string, std::string> given;
    std::string format;
    std::string command_line; ///< makes this result again, wherever it is written

    [[nodiscard]] bool has(const std::string& option) const { return given.contains(option); }

    [[nodiscard]] std::string text_or(const std::string& option, const std::string& otherwise) const {
        return has(option) ? given.at(option) : otherwise;
    }

    [[nodiscard]] std::string text(const std::string& option) const {
        return has(option) ? given.at(option) : throw failure(status::bad_input, option + " is required");
    }

    [[nodiscard]] std::uint64_t number(const std::string& option) const {
        return parse_number(text(option), option);
    }

    [[nodiscard]] std::uint64_t number_or(const std::string& option, std::uint64_t otherwise) const {
        return has(option) ? number(option) : otherwise;
    }

    [[nodiscard]] std::vector<std::uint64_t> numbers(const std::string& option) const {
        const std::string list = text(option) + ',';
        std::vector<std::uint64_t> parsed;
        for (std::size_t start = 0, end = 0; (end = list.find(',', start)) != std::string::npos;
             start = end + 1) {
            parsed.push_back(parse_number(list.substr(start, end - start), "each of " + option));
        }
        return parsed;
    }

    /// A number from 0 up that may have a fraction.
    [[nodiscard]] decimal amount_or(const std::string& option, const std::string& otherwise) const {
        const std::string written = text_or(option, otherwise);
        const std::optional<decimal> number = parse_decimal(written, '.');
        if (!number || number->negative ||
            written.find_first_not_of("0123456789.eE+-") != std::string::npos) {
            refuse(option + " must be a number from 0 up, such as 2 or 0.1, not " + in_quotes(written));
        }
        return *number;
    }
};

} // namespace cli
