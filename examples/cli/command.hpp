// A subcommand: its options and what it does. Each *_command.cpp registers one.
#pragma once

#include "request.hpp"

#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace cli {

struct option {
    std::string name;  ///< "--moves", or "N" for the positional argument
    std::string value; ///< how the help shows its value: empty for a flag, and with a comma for a list
    std::string help;
    std::vector<std::string> excludes = {};
    std::vector<std::string> formats = {}; ///< the values of --format that it goes with; empty for all
    std::vector<std::string> choices = {}; ///< its own values; empty for any

    [[nodiscard]] bool is_list() const { return value.find(',') != std::string::npos; }
};

inline option play_option(const std::string& help) {
    return {"--play", "", help, {"--table", "--output"}, {"text"}};
}

/// Every subcommand also takes --name and -o. One that `solves` takes --table, --format and --layout too.
struct command {
    std::string help;
    std::vector<option> options;
    void (*run)(const request&, std::ostream&);
    bool solves = true;
};

inline std::map<std::string, command>& commands() {
    static std::map<std::string, command> all;
    return all;
}

struct registration {
    registration(const std::string& name, const command& added) { commands().emplace(name, added); }
};

} // namespace cli
