// What the user asked for: the options of one subcommand, as text until they are read.
#pragma once

#include "failure.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

enum class format : std::uint8_t { text, json, csv, c, dot };

/// A decimal number from 0 to 2^64 - 1; `subject` names it in messages.
std::uint64_t parse_number(std::string_view text, std::string_view subject);

class request {
public:
    /// Options are keyed as typed ("--moves"), and the positional one by its name ("N").
    request(std::map<std::string, std::string, std::less<>> given, std::string command_line);

    [[nodiscard]] bool has(std::string_view option) const;

    /// These fail if the option is missing.
    [[nodiscard]] const std::string& text(std::string_view option) const;
    [[nodiscard]] std::uint64_t number(std::string_view option) const;
    [[nodiscard]] std::vector<std::uint64_t> numbers(std::string_view option) const;

    /// The place of the option's value among `choices`; 0 if it is missing.
    [[nodiscard]] std::size_t choice(std::string_view option,
                                     std::initializer_list<std::string_view> choices) const;

    /// Fails if `option` is given together with any of `others`.
    void exclude(std::string_view option, std::initializer_list<std::string_view> others) const;

    /// Fails if `option` is given with a format that is not among `formats`.
    void only_with(std::string_view option, std::initializer_list<format> formats) const;

    [[nodiscard]] format output_format() const;

    /// The command that makes this result again, wherever it is written.
    [[nodiscard]] const std::string& command_line() const { return command_line_; }

private:
    std::map<std::string, std::string, std::less<>> given_;
    std::string command_line_;
};

} // namespace cli
