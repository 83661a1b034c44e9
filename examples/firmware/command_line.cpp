// A command line on the serial port. Its words and replies stay in flash, so its only RAM is the stack.
// Targets: avr m0 m3 rv32
#include "board/board.hpp"

#include <foregone/tables.hpp>

namespace fg = foregone;

namespace {

struct lamp {
    uint8_t level = 0;
    bool is_running = true;
};

enum class reply : uint8_t { done, unknown_command, unknown_level, too_long };

constexpr struct {
    reply which;
    const char* words;
} reply_list[] = {{reply::done, "ok"},
                  {reply::unknown_command, "no such command; try help"},
                  {reply::unknown_level, "a level is off, dim, half or full"},
                  {reply::too_long, "the line is too long"}};

constexpr struct {
    const char* name;
    uint8_t level;
} level_list[] = {{"off", 0}, {"dim", 16}, {"half", 128}, {"full", 255}};

constexpr auto replies = fg::dictionary<reply_list>;
constexpr auto levels = fg::dictionary<level_list, fg::any_case>;

void print(fg::text said, char end) {
    for (const char letter : said) {
        board::put(letter);
    }
    if (end == '\n') {
        board::put('\r');
    }
    board::put(end);
}

reply set(lamp& state, fg::text argument) {
    const fg::result<uint8_t> level = levels.at(argument);
    state.level = level.value_or(state.level);
    return level.has_value() ? reply::done : reply::unknown_level;
}

reply get(lamp& state, fg::text /*argument*/) {
    board::print(uint32_t{state.level});
    board::put(' ');
    return reply::done;
}

reply quit(lamp& state, fg::text /*argument*/) {
    state.is_running = false;
    return reply::done;
}

reply help(lamp& state, fg::text argument);

struct command {
    fg::text purpose;
    reply (*run)(lamp&, fg::text);
};

constexpr struct {
    const char* name;
    command action;
} command_list[] = {{"set", {"sets the lamp's level", set}},
                    {"get", {"shows it", get}},
                    {"help", {"lists the commands", help}},
                    {"quit", {"ends the program", quit}}};

constexpr auto commands = fg::dictionary<command_list, fg::any_case>;

reply help(lamp& /*state*/, fg::text /*argument*/) {
    for (uint32_t place = 0; place != commands.size(); ++place) {
        const fg::text name = commands.key_at(place);
        print(name, ' ');
        print(commands[name].purpose, '\n');
    }
    return reply::done;
}

/// The line is not copied, and has no zero at its end.
reply obey(lamp& state, const char* line, size_t size) {
    size_t space = 0;
    while (space != size && line[space] != ' ') {
        ++space;
    }
    const size_t rest = space == size ? size : space + 1;
    const fg::result<command> found = commands.at(line, space);
    return found.has_value() ? found.value().run(state, {line + rest, size - rest}) : reply::unknown_command;
}

} // namespace

int main() {
    for (lamp state; state.is_running;) {
        char line[24];
        size_t size = 0;
        bool fits = true;
        for (char typed = board::get(); typed != '\r' && typed != '\n'; typed = board::get()) {
            if ((fits = size != sizeof(line))) {
                line[size++] = typed;
            }
        }
        if (size != 0) {
            print(replies[fits ? obey(state, line, size) : reply::too_long], '\n');
        }
    }
    return 0;
}
