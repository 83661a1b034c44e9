// A subcommand: its options and what it does. Each *_command.cpp defines one.
#pragma once

#include "request.hpp"

#include <ostream>

namespace cli {

struct option {
    std::string name;  ///< "--moves", or "N" for the positional argument
    std::string value; ///< how the help shows its value; empty for a flag
    std::string help;
    std::vector<std::string> excludes = {};
    std::vector<std::string> formats = {}; ///< the values of --format that it goes with; empty for all
    std::vector<std::string> choices = {}; ///< its own values; empty for any
};

inline option play_option(const std::string& help) {
    return {"--play", "", help, {"--table", "--output"}, {"text"}};
}

inline option as_written_option() {
    return {"--as-written", "", "Read a row of the file as it is written, where it might be meant otherwise"};
}

inline option choice(const std::string& name, const std::string& value, const std::string& help,
                     const std::vector<std::string>& choices) {
    return {name, value, help, {}, {}, choices};
}

/// Every subcommand also takes --name and -o. One with no --format of its own takes --table, --format and
/// --layout.
struct command {
    std::string help;
    std::vector<option> options;
    void (*run)(const request&, std::ostream&);
};

command divisor_command();
command guess_command();
command heap_command();
command pack_command();
command race_command();
command threshold_command();

} // namespace cli
