// Questions to the user under --play.
#pragma once

#include "request.hpp"

#include <cctype>
#include <cstdio>
#include <functional>
#include <ostream>

namespace cli {

/// Numbers as a list in a sentence.
std::string listed(const auto& numbers) {
    std::string list;
    for (const auto number : numbers) {
        list += (list.empty() ? "" : ", ") + std::to_string(number);
    }
    return list;
}

/// Shows `prompt` and reads a line, in lower case and trimmed. Fails if the input ends.
inline std::string ask(std::ostream& out, const std::string& prompt) {
    out << prompt << ' ' << std::flush;
    std::string reply;
    for (int letter = 0; (letter = std::getchar()) != '\n' && (letter != EOF || reply.empty());) {
        if (letter == EOF || reply.size() == 100) {
            refuse(letter == EOF ? "the input ended before the game did"
                                 : "the reply is longer than 100 characters");
        }
        reply += static_cast<char>(letter == '\r' ? ' ' : std::tolower(letter));
    }
    return std::string(without_blanks(reply));
}

/// Asks until the reply is a number that `is_legal`; `hint` says what is.
inline std::uint64_t ask_for_move(std::ostream& out, const std::string& prompt, const std::string& hint,
                                  const std::function<bool(std::uint64_t)>& is_legal) {
    for (;;) {
        const std::string reply = ask(out, prompt);
        try {
            if (const std::uint64_t move = parse_number(reply, "the move"); is_legal(move)) {
                return move;
            }
            out << "That move is not legal: " << hint << ".\n";
        } catch (const failure& problem) {
            out << "Sorry, " << problem.what() << ": " << hint << ".\n";
        }
    }
}

} // namespace cli
