// Parses the command line, runs one subcommand and turns failures into a message and a status.
#include "command.hpp"
#include "output.hpp"
#include "sheet/text.hpp"

#include <CLI/CLI.hpp>

#include <span>

namespace cli {
namespace {

std::vector<option> options_of(const command& chosen) {
    std::vector<option> all = chosen.options;
    if (std::ranges::count(all, "--format", &option::name) == 0) {
        all.push_back({"--table",
                       "",
                       "Give the result for every size up to this one",
                       {},
                       {"text", "json", "csv", "c"}});
        all.push_back(choice("--format", "FORMAT",
                             "text is the default, c a C99 header, and dot a plan for Graphviz",
                             {"text", "json", "csv", "c", "dot"}));
        all.push_back({"--layout",
                       "LAYOUT",
                       "How a C header stores a table; packed is the default",
                       {},
                       {"c"},
                       {"packed", "pieces", "periodic", "smallest"}});
    }
    all.push_back({"--name", "IDENTIFIER", "The prefix of the names in a C header", {}, {"c"}});
    all.push_back({"--output", "FILE",
                   "Write the result to FILE, whole or not at all; its extension may choose the format"});
    return all;
}

void declare(CLI::App& app, const std::vector<option>& options) {
    for (const option& each : options) {
        const std::string names = each.name == "--output" ? "-o,--output" : each.name;
        CLI::Option* const added = each.value.empty() ? app.add_flag(names)->disable_flag_override()
                                                      : app.add_option(names)->type_name(each.value);
        added->description(each.help);
        if (!each.choices.empty()) {
            added->check(CLI::IsMember(each.choices));
        }
    }
    for (const option& each : options) {
        for (const std::string& other : each.excludes) {
            app.get_option(each.name)->excludes(app.get_option(other));
        }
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

/// By its extension. The end of a name such as tmp.Xk3f9a or run.2 is none.
std::string format_of_file(const std::string& path, const std::vector<std::string>& offered) {
    const std::string type = case_folded(std::filesystem::path(path).extension().string()).erase(0, 1);
    const auto among = [&](const std::string& list) {
        return list.find(' ' + type + ' ') != std::string::npos;
    };
    std::string format = among(" h hh hpp hxx inc cpp ino ") ? "c" : type == "gv" ? "dot" : type;
    if (type.empty() || type.size() > 4 || std::isalpha(type[0] & 0x7F) == 0 || among(" txt log out tmp ")) {
        return "text";
    }
    if (std::ranges::count(offered, format) == 0) {
        refuse("this command writes no format that goes with the name " + in_quotes(path) +
               ": choose one with --format");
    }
    return format;
}

/// The command line is rebuilt in a fixed order and without -o, so that equal requests give equal bytes.
request request_from(const CLI::App& app, const std::vector<option>& options) {
    request asked{{}, "text", "foregone " + app.get_name()};
    for (const option& each : options) {
        for (const std::string& value : app.get_option(each.name)->results()) {
            // CLI11 takes the next word for the value, whatever it is.
            if (each.name[0] == '-' &&
                (value.empty() ||
                 (value[0] == '-' && value.find_first_of("0123456789.") != 1 && value != "-"))) {
                refuse(each.name + " needs a value, not " +
                       (value.empty() ? "an empty one" : in_quotes(value)));
            }
            asked.given[each.name] = value;
        }
    }
    const auto& offered = std::ranges::find(options, "--format", &option::name)->choices;
    asked.format = asked.has("--format") ? asked.text("--format")
                                         : format_of_file(asked.text_or("--output", ""), offered);
    asked.given["--format"] = asked.format;
    for (const option& each : options) {
        if (asked.has(each.name) && !each.formats.empty() &&
            std::ranges::count(each.formats, asked.format) == 0) {
            refuse(each.name + " cannot be used with --format " + asked.format);
        }
        if (asked.has(each.name) && each.name != "--output") {
            asked.command_line += (each.name[0] == '-' ? ' ' + each.name : "") +
                                  (each.value.empty() ? "" : ' ' + shell_word(asked.text(each.name)));
        }
    }
    return asked;
}

void run(int count, char** words) {
    const std::map<std::string, command> commands{
        {"divisor", divisor_command()}, {"guess", guess_command()}, {"heap", heap_command()},
        {"pack", pack_command()},       {"race", race_command()},   {"threshold", threshold_command()}};
    CLI::App app("Solves small games exactly, and packs tables into C headers.", "foregone");
    app.set_version_flag("--version", "foregone " FOREGONE_VERSION);
    app.require_subcommand(0, 1);
    std::string names;
    for (const auto& [name, each] : commands) {
        declare(*app.add_subcommand(name, each.help), options_of(each));
        names += (names.empty() ? "" : ", ") + name;
    }
    for (const std::string word : std::span(words, words + count)) {
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            refuse(on_one_line(word) + " needs a value, not an empty one");
        }
    }
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        output out("-");
        app.exit(help, out.stream);
        return out.commit();
    } catch (const CLI::ParseError& problem) {
        refuse(on_one_line(problem.what()) + " (see --help)");
    }
    if (app.get_subcommands().empty()) {
        refuse("give one of " + names + " (see --help)");
    }
    const command& chosen = commands.at(app.get_subcommands()[0]->get_name());
    const request asked = request_from(*app.get_subcommands()[0], options_of(chosen));
    const std::string destination = asked.text_or("--output", "-");
    if (would_overwrite(destination, asked.text_or("--prices", asked.text_or("FILE", "")))) {
        refuse("the output is the same file as the input: write to another");
    }
    output out(destination);
    chosen.run(asked, out.stream);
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
        return cli::fail(problem.code, problem.what());
    } catch (const std::bad_alloc&) {
        return cli::fail(cli::status::limit, "out of memory");
    } catch (const std::exception& problem) {
        return cli::fail(cli::status::system_error, problem.what());
    }
}
