#include "dialogue.hpp"

#include "request.hpp"

#include <cctype>
#include <cstdio>

namespace cli {

std::string ask(std::ostream& out, const std::string& prompt) {
    constexpr std::size_t longest = 100;
    out << prompt << ' ' << std::flush;
    std::string reply;
    int letter = std::getchar();
    for (; letter != EOF && letter != '\n'; letter = std::getchar()) {
        reply += static_cast<char>(std::tolower(letter));
        if (reply.size() > longest) {
            throw failure(status::bad_input,
                          "the reply is longer than " + std::to_string(longest) + " characters");
        }
    }
    if (letter == EOF && reply.empty()) {
        throw failure(status::bad_input, "the input ended before the game did");
    }
    reply.erase(reply.find_last_not_of(" \t\r") + 1);
    return reply.erase(0, reply.find_first_not_of(" \t"));
}

std::uint64_t ask_for_move(std::ostream& out, const std::string& prompt, const std::string& hint,
                           const std::function<bool(std::uint64_t)>& is_legal) {
    for (;;) {
        const std::string reply = ask(out, prompt);
        try {
            if (const std::uint64_t move = parse_number(reply, "the move"); is_legal(move)) {
                return move;
            }
            out << "That move is not legal: " << hint << ".\n";
        } catch (const failure& problem) {
            if (problem.code() != status::bad_input) {
                throw;
            }
            out << "Sorry, " << problem.what() << ": " << hint << ".\n";
        }
    }
}

} // namespace cli
