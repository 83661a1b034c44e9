// Questions to the user under --play.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>

namespace cli {

/// Shows `prompt` and reads a line, in lower case and trimmed. Fails if the input ends.
std::string ask(std::ostream& out, const std::string& prompt);

/// Asks until the reply is a number that `is_legal`; `hint` says what is.
std::uint64_t ask_for_move(std::ostream& out, const std::string& prompt, const std::string& hint,
                           const std::function<bool(std::uint64_t)>& is_legal);

} // namespace cli
