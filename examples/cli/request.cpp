#include "request.hpp"

#include <foregone/io.hpp>

#include <algorithm>
#include <charconv>
#include <sstream>
#include <utility>

namespace cli {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Asks the writer now, so that a bad name is refused before any solving.
bool can_name_header(const std::string& name) {
    std::ostringstream unused;
    return fg::write_c(unused, fg::divisor::wins<2>, {name}) != fg::error::bad_name;
}

[[noreturn]] void reject(std::string_view subject, const std::string& reason) {
    throw failure(status::bad_input, std::string(subject) + ' ' + reason);
}

} // namespace

std::uint64_t parse_number(std::string_view text, std::string_view subject) {
    const std::string_view number = trimmed(text);
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        reject(subject, "must be a whole number, not " + quoted(text));
    }
    if (digits != number) {
        reject(subject, "must not be negative, but is " + quoted(text));
    }
    std::uint64_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{}) {
        reject(subject, "is too large: " + quoted(text) + " does not fit in 64 bits");
    }
    return value;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string all;
    for (std::size_t i = 0; i != items.size(); ++i) {
        all.append(i == 0 ? "" : separator).append(items[i]);
    }
    return all;
}

request::request(options given, std::string command_line)
    : given_(std::move(given)), command_line_(std::move(command_line)) {
    if (has("--name") && !can_name_header(text("--name"))) {
        reject("--name", "must be a C identifier, not " + quoted(text("--name")));
    }
}

bool request::has(std::string_view option) const {
    return given_.contains(option);
}

const std::vector<std::string>& request::values(std::string_view option) const {
    const auto found = given_.find(option);
    if (found == given_.end()) {
        reject(option, "is required");
    }
    return found->second;
}

std::string request::text(std::string_view option) const {
    return joined(values(option), ",");
}

std::string request::text_or(std::string_view option, const std::string& otherwise) const {
    return has(option) ? text(option) : otherwise;
}

std::uint64_t request::number(std::string_view option) const {
    return parse_number(text(option), option);
}

std::vector<std::uint64_t> request::numbers(std::string_view option) const {
    if (trimmed(text(option)).empty()) {
        reject(option, "is empty: give numbers with commas between them");
    }
    std::vector<std::uint64_t> parsed;
    for (const std::string& item : values(option)) {
        parsed.push_back(parse_number(item, "each of " + std::string(option)));
    }
    return parsed;
}

format request::output_format() const {
    const auto* const found =
        std::find(format_names.begin(), format_names.end(), text_or("--format", "text"));
    return static_cast<format>(found - format_names.begin());
}

} // namespace cli
