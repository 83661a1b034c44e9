// Parses the command line, runs one subcommand and turns failures into a message and a status.
#include "command.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "signals.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <new>
#include <utility>

namespace cli {
namespace {

std::vector<option> options_of(const command& chosen) {
    std::vector<option> all = chosen.options;
    if (chosen.solves) {
        all.push_back({"--table",
                       "",
                       "Give the result for every size up to this one",
                       {},
                       {"text", "json", "csv", "c"}});
        all.push_back({.name = "--format",
                       .value = "FORMAT",
                       .help = "text is the default, c a C99 header, and dot a plan for Graphviz",
                       .choices = {"text", "json", "csv", "c", "dot"}});
        all.push_back({.name = "--layout",
                       .value = "LAYOUT",
                       .help = "How a C header stores a table; packed is the default",
                       .formats = {"c"},
                       .choices = {"packed", "pieces", "periodic", "smallest"}});
    }
    all.push_back({"--name", "IDENTIFIER", "The prefix of the names in a C header", {}, {"c"}});
    all.push_back({"--output", "FILE", "Write the result to FILE, whole or not at all"});
    return all;
}

void declare(CLI::App& app, const std::vector<option>& options) {
    for (const option& each : options) {
        if (each.value.empty()) {
            app.add_flag(each.name)->description(each.help)->disable_flag_override();
            continue;
        }
        CLI::Option* const added = app.add_option(each.name == "--output" ? "-o,--output" : each.name);
        added->description(each.help)->type_name(each.value);
        if (!each.choices.empty()) {
            added->check(CLI::IsMember(each.choices));
        }
        if (each.is_list()) {
            added->delimiter(',')->take_all();
        }
    }
    for (const option& each : options) {
        for (const std::string& other : each.excludes) {
            app.get_option(each.name)->excludes(app.get_option(other));
        }
    }
}

/// CLI11 drops an empty item, which may be a shell variable that was not set, and joins repeated options.
void require_whole_list(const std::string& name, const std::string& list,
                        const std::vector<std::string>& words) {
    const std::array apart{name, list};
    if (std::ranges::search(words, apart).empty() && std::ranges::count(words, name + '=' + list) == 0) {
        throw failure(status::bad_input,
                      name + " must be given once, with a whole number on each side of every comma");
    }
}

std::string shell_word(const std::string& word) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/";
    if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos) {
        return word;
    }
    std::string safe = "'";
    for (const char letter : word) {
        safe += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return safe + "'";
}

/// The command line is rebuilt in a fixed order and without -o, so that equal requests give equal bytes.
request request_from(const CLI::App& app, const command& chosen, const std::vector<std::string>& words) {
    const CLI::Option* const format_option = app.get_option("--format");
    const std::string format_name = format_option->count() == 0 ? "text" : format_option->results().front();
    request::options given;
    std::string line = "foregone " + app.get_name();
    for (const option& each : options_of(chosen)) {
        const CLI::Option* const parsed = app.get_option(each.name);
        if (parsed->count() == 0) {
            continue;
        }
        if (!each.formats.empty() && std::ranges::count(each.formats, format_name) == 0) {
            throw failure(status::bad_input, each.name + " cannot be used with --format " + format_name);
        }
        const std::string value = joined(given[each.name] = parsed->results(), ",");
        if (each.is_list()) {
            require_whole_list(each.name, value, words);
        }
        if (each.name != "--output") {
            line += each.name.starts_with("--") ? ' ' + each.name : "";
            line += each.value.empty() ? "" : ' ' + shell_word(value);
        }
    }
    return {std::move(given), std::move(line)};
}

void run(int count, char** words) {
    CLI::App app("Solves small games exactly, and packs tables into C headers.", "foregone");
    app.set_version_flag("--version", "foregone " FOREGONE_VERSION);
    app.require_subcommand(0, 1);
    std::string names;
    for (const auto& [name, each] : commands()) {
        declare(*app.add_subcommand(name, each.help), options_of(each));
        names += (names.empty() ? "" : ", ") + name;
    }
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        output out("-");
        app.exit(help, out.stream());
        out.commit();
        return;
    } catch (const CLI::ParseError& problem) {
        throw failure(status::bad_input, on_one_line(problem.what()) + " (see --help)");
    }
    if (app.get_subcommands().empty()) {
        throw failure(status::bad_input, "give one of " + names + " (see --help)");
    }
    const CLI::App& subcommand = *app.get_subcommands().front();
    const command& chosen = commands().at(subcommand.get_name());
    const request asked = request_from(subcommand, chosen, {words, words + count});
    const std::string destination = asked.text_or("--output", "-");
    if (destination.empty()) {
        throw failure(status::bad_input, "--output needs a file name");
    }
    for (const char* const input : {"--prices", "FILE"}) {
        if (asked.has(input) && would_overwrite(destination, asked.text(input))) {
            throw failure(status::bad_input, "the output is the same file as the input: write to another");
        }
    }
    output out(destination);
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
