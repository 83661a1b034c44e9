// Parses the command line, runs one subcommand and turns failures into a message and a status.
#include "command.hpp"
#include "output.hpp"
#include "progress.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <new>
#include <utility>

namespace cli {
namespace {

std::vector<option> options_of(const command& chosen) {
    std::vector<option> all = chosen.options;
    all.push_back({"--table", "", "Give the result for every size up to this one"});
    all.push_back(
        {"--format", "FORMAT", "text (default), json, csv, c (a C99 header) or dot (a plan for Graphviz)"});
    all.push_back(
        {"--layout", "LAYOUT", "How a C header stores a table: packed (default), pieces or periodic"});
    all.push_back({"--name", "IDENTIFIER", "The prefix of the names in a C header"});
    all.push_back({"--output", "FILE", "Write the result to FILE, whole or not at all"});
    return all;
}

void declare(CLI::App& app, const option& each) {
    if (each.value.empty()) {
        app.add_flag(each.name)->description(each.help)->disable_flag_override();
    } else {
        app.add_option(each.name == "--output" ? "-o,--output" : each.name)
            ->description(each.help)
            ->type_name(each.value);
    }
}

std::string shell_word(const std::string& word) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    std::string safe = "'";
    for (const char letter : word) {
        safe += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return safe + "'";
}

/// The command line is rebuilt in a fixed order and without -o, so that equal requests give equal bytes.
request request_from(const CLI::App& app, const command& chosen) {
    std::map<std::string, std::string, std::less<>> given;
    std::string line = "foregone " + app.get_name();
    for (const option& each : options_of(chosen)) {
        const CLI::Option* const parsed = app.get_option(each.name);
        if (parsed->count() == 0) {
            continue;
        }
        const std::string& value = given[each.name] = parsed->results().front();
        if (each.name != "--output") {
            line += each.name.starts_with("--") ? ' ' + each.name : "";
            line += each.value.empty() ? "" : ' ' + shell_word(value);
        }
    }
    return {std::move(given), std::move(line)};
}

void run(int count, char** words) {
    CLI::App app("Solves small games exactly, and exports their tables.", "foregone");
    app.set_version_flag("--version", "foregone " FOREGONE_VERSION);
    app.require_subcommand(0, 1);
    std::string names;
    for (const auto& [name, each] : commands()) {
        CLI::App* const subcommand = app.add_subcommand(name, each.help);
        for (const option& declared : options_of(each)) {
            declare(*subcommand, declared);
        }
        names += (names.empty() ? "" : ", ") + name;
    }
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        output out("");
        app.exit(help, out.stream());
        out.commit();
        return;
    } catch (const CLI::ParseError& problem) {
        const std::string text = problem.what();
        throw failure(status::bad_input, text.substr(0, text.find('\n')) + " (see --help)");
    }
    if (app.get_subcommands().empty()) {
        throw failure(status::bad_input, "give one of " + names + " (see --help)");
    }
    const CLI::App& subcommand = *app.get_subcommands().front();
    const command& chosen = commands().at(subcommand.get_name());
    const request asked = request_from(subcommand, chosen);
    if (asked.has("--output") && asked.text("--output").empty()) {
        throw failure(status::bad_input, "--output needs a file name");
    }
    output out(asked.has("--output") ? asked.text("--output") : "");
    chosen.run(asked, out.stream());
    out.commit();
}

int fail(status code, const char* text) {
    clear_progress();
    std::fprintf(stderr, "foregone: %s\n", text);
    return static_cast<int>(code);
}

} // namespace
} // namespace cli

int main(int count, char** words) {
    try {
        cli::catch_signals();
        cli::run(count, words);
        return 0;
    } catch (const cli::failure& problem) {
        return cli::fail(problem.code(), problem.what());
    } catch (const std::bad_alloc&) {
        return cli::fail(cli::status::limit, "out of memory");
    } catch (const std::exception& problem) {
        return cli::fail(cli::status::system_error, problem.what());
    }
}
