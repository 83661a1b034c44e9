// How the command fails: one line on stderr and an exit status.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cli {

enum class status : std::uint8_t { system_error = 1, bad_input = 2, limit = 3 };

struct failure : std::runtime_error {
    status code;

    failure(status kind, const std::string& text) : std::runtime_error(text), code(kind) {}
};

[[noreturn]] inline void refuse(const std::string& cause) {
    throw failure(status::bad_input, cause);
}

inline void require_at_most(std::uint64_t count, std::uint64_t limit, const std::string& cause,
                            const std::string& unit = "") {
    if (count > limit) {
        throw failure(status::limit, cause + ": the limit is " + std::to_string(limit) + unit);
    }
}

inline std::string on_one_line(std::string text, char for_controls = '?') {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, for_controls);
    return text;
}

/// The first `bytes` of UTF-8 text, and the rest of a letter that they would cut.
inline std::string_view whole_letters(std::string_view text, std::size_t bytes) {
    while (bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) {
        ++bytes;
    }
    return text.substr(0, bytes);
}

/// Users' text for a message: quoted, on one line and not too long.
inline std::string in_quotes(std::string_view text) {
    const std::string_view shown = whole_letters(text, 80);
    return '\'' + on_one_line(std::string(shown)) + (shown == text ? "'" : "...'");
}

} // namespace cli
