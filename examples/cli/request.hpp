// What the user asked for: the options of one subcommand, as text until they are read.
#pragma once

#include "failure.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

enum class format : std::uint8_t { text, json, csv, c, dot, svg };

inline constexpr std::array format_names{"text", "json", "csv", "c", "dot", "svg"};

/// A decimal number from 0 to 2^64 - 1; `subject` names it in messages.
std::uint64_t parse_number(std::string_view text, std::string_view subject);

std::string joined(const std::vector<std::string>& items, std::string_view separator);

class request {
public:
    /// Options are keyed as typed ("--moves"), and the positional one by its name ("N"). Only a list has
    /// more than one value.
    using options = std::map<std::string, std::vector<std::string>, std::less<>>;

    request(options given, std::string command_line);

    [[nodiscard]] bool has(std::string_view option) const;

    /// These fail if the option is missing.
    [[nodiscard]] std::string text(std::string_view option) const;
    [[nodiscard]] std::uint64_t number(std::string_view option) const;
    [[nodiscard]] std::vector<std::uint64_t> numbers(std::string_view option) const;

    [[nodiscard]] std::string text_or(std::string_view option, const std::string& otherwise) const;

    [[nodiscard]] format output_format() const;

    /// The command that makes this result again, wherever it is written.
    [[nodiscard]] const std::string& command_line() const { return command_line_; }

private:
    [[nodiscard]] const std::vector<std::string>& values(std::string_view option) const;

    options given_;
    std::string command_line_;
};

} // namespace cli
