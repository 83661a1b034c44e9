// How the command fails: one line on stderr and an exit status.
#pragma once

#include <foregone/foregone.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace cli {

namespace fg = foregone;

enum class status : std::uint8_t { system_error = 1, bad_input = 2, limit = 3 };

class failure : public std::runtime_error {
public:
    failure(status code, const std::string& text) : std::runtime_error(text), code_(code) {}

    [[nodiscard]] status code() const { return code_; }

private:
    status code_;
};

/// With a question mark for each control character.
std::string on_one_line(std::string_view text);

/// Users' text for a message: quoted, on one line and not too long.
std::string quoted(std::string_view text);

/// Throws unless `cause` is none.
void require(fg::error cause);

/// Throws if the library would refuse; the message names `subject` (such as "N"), the number and the limit.
void require(const fg::refusal& problem, std::string_view subject);

template <class Value>
Value value_of(fg::result<Value> outcome) {
    require(outcome.error());
    return std::move(outcome).value();
}

} // namespace cli
