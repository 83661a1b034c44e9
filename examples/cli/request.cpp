#include "request.hpp"

#include <foregone/io/escape.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace cli {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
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

request::request(std::map<std::string, std::string, std::less<>> given, std::string command_line)
    : given_(std::move(given)), command_line_(std::move(command_line)) {
    exclude("--play", {"--table", "--output"});
    only_with("--play", {format::text});
    only_with("--table", {format::text, format::json, format::csv, format::c});
    only_with("--name", {format::c});
    only_with("--layout", {format::c});
    if (has("--name") && !fg::detail::is_c_identifier(text("--name"))) {
        reject("--name", "must be a C identifier, not " + quoted(text("--name")));
    }
}

bool request::has(std::string_view option) const {
    return given_.contains(option);
}

const std::string& request::text(std::string_view option) const {
    const auto found = given_.find(option);
    if (found == given_.end()) {
        reject(option, "is required");
    }
    return found->second;
}

std::uint64_t request::number(std::string_view option) const {
    return parse_number(text(option), option);
}

std::vector<std::uint64_t> request::numbers(std::string_view option) const {
    const std::string_view list = text(option);
    if (trimmed(list).empty()) {
        reject(option, "is empty: give numbers with commas between them");
    }
    std::vector<std::uint64_t> values;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        values.push_back(parse_number(list.substr(start, end - start), "each of " + std::string(option)));
        start = end + 1;
    }
    return values;
}

std::size_t request::choice(std::string_view option, std::initializer_list<std::string_view> choices) const {
    if (!has(option)) {
        return 0;
    }
    const auto* const found = std::find(choices.begin(), choices.end(), text(option));
    if (found == choices.end()) {
        std::string list;
        for (const std::string_view each : choices) {
            list.append(list.empty() ? "" : ", ").append(each);
        }
        reject(option, "must be one of " + list + ", not " + quoted(text(option)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void request::exclude(std::string_view option, std::initializer_list<std::string_view> others) const {
    for (const std::string_view other : others) {
        if (has(option) && has(other)) {
            reject(option, "cannot be used with " + std::string(other));
        }
    }
}

void request::only_with(std::string_view option, std::initializer_list<format> formats) const {
    const format chosen = output_format();
    if (has(option) && std::find(formats.begin(), formats.end(), chosen) == formats.end()) {
        reject(option, "cannot be used with --format " + (has("--format") ? text("--format") : "text"));
    }
}

format request::output_format() const {
    return static_cast<format>(choice("--format", {"text", "json", "csv", "c", "dot"}));
}

} // namespace cli
